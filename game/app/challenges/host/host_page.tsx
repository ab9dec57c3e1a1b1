import type { VNode } from "preact";
import { message, Refusal } from "../../../core/message.ts";
import type { Replay } from "../../../core/replay.ts";
import { loadAttemptReplay, roleOf } from "../../../library/challenges/client.ts";
import { type Hosted, hostingOf, keepHosting } from "../../../library/challenges/memory.ts";
import { patiently } from "../../../library/challenges/patiently.ts";
import { asSecret } from "../../../library/credentials.ts";
import { hasCode } from "../../../library/library_error.ts";
import { redirect } from "../../../ui/page/route.ts";
import { storageFailed } from "../../../ui/page/stored.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import { ReplayPage } from "../../pages/replay_page.tsx";
import { Waiting } from "../../player/waiting.tsx";
import { exitToList, hrefs } from "../../routes.ts";
import { Follow, type Following } from "../following.tsx";
import { Dashboard } from "./dashboard.tsx";

interface Props {
  code: string;
  /** The host key, if the address carries it. */
  givenKey?: string;
}

export function HostPage(props: Props): VNode {
  return (
    <Follow code={props.code} instant exit={exitToList()}>
      {(following) => <Admission {...props} {...following} />}
    </Follow>
  );
}

function Admission({ givenKey, ...following }: Props & Following): VNode {
  const { code, challenge: { title, live } } = following;
  const { failure } = useAsync(async (signal) => {
    if (!givenKey) return;
    if (givenKey !== hostingOf(code)?.hostKey) {
      const fits = await patiently(() => isHostKey(code, givenKey), signal);
      if (!fits) throw new Refusal(message("challenge.wrongHostKey"));
      keepHosting({ code, hostKey: givenKey, title, live });
    }
    // The address bar may be on a projector. It keeps the key only if nothing else can.
    if (!storageFailed.value) redirect(hrefs.host(code));
  }, [givenKey]);
  const hosting = hostingOf(code);
  if (hosting) return <Dashboard {...following} hosting={hosting} />;
  const reason = givenKey ? failure : message("challenge.notTheHost");
  return <Waiting failure={reason} exit={exitToList()} />;
}

async function isHostKey(code: string, key: string): Promise<boolean> {
  try {
    return asSecret(key) === key && (await roleOf(code, key)).role === "host";
  } catch (error) {
    if (hasCode(error, "forbidden") || hasCode(error, "unauthorized")) return false;
    throw error;
  }
}

export function AttemptPage({ code, id }: { code: string; id: string }): VNode {
  async function load(hosting?: Hosted): Promise<Replay> {
    if (!hosting) throw new Refusal(message("challenge.notTheHost"));
    return await loadAttemptReplay(hosting, id);
  }
  return <ReplayPage load={() => load(hostingOf(code))} back={hrefs.host(code)} />;
}
