/** Debian's Firefox and WebKit, which Playwright cannot drive, each by its own WebDriver protocol. */
import { tempFolder } from "./folders.ts";
import { eventually, freePort, startProgram } from "./programs.ts";

export interface OtherBrowser extends AsyncDisposable {
  goto(url: string): Promise<unknown>;
  /** Gives an expression's value in the page, by way of JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** Sends real input: one source of WebDriver actions. */
  perform(source: object): Promise<unknown>;
}

export async function launchFirefox(path: string): Promise<OtherBrowser> {
  await using stack = new AsyncDisposableStack();
  const profile = stack.use(await tempFolder()).path;
  const port = String(freePort());
  const args = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", port];
  stack.use(startProgram(path, { args, env: { HOME: profile } }));
  const socket = await eventually("Firefox", () =>
    new Promise<WebSocket>((resolve, reject) => {
      const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
      opening.onopen = () => resolve(opening);
      opening.onerror = reject;
    }));
  const closed = new Promise((resolve) => socket.onclose = resolve);

  const waiting = new Map();
  socket.onmessage = ({ data }) => {
    const { id, result, error, message } = JSON.parse(data);
    if (error) waiting.get(id)?.reject(new Error(`${error}: ${message}`));
    else waiting.get(id)?.resolve(result);
  };
  function send(method: string, params: object) {
    const [id, answer] = [waiting.size, Promise.withResolvers()];
    waiting.set(id, answer);
    socket.send(JSON.stringify({ id, method, params }));
    return answer.promise;
  }

  await send("session.new", { capabilities: {} });
  stack.defer(() => (void send("browser.close", {}), closed));
  const { context } = await send("browsingContext.create", { type: "tab" });
  const running = stack.move();
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(code) {
      const expression = `JSON.stringify((${code}) ?? null)`;
      const answer = await send("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: false,
      });
      if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text);
      return JSON.parse(answer.result.value);
    },
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** WebKit has no headless mode, so it gets an X server of its own. */
export async function launchWebKit(driver: string, xvfb: string): Promise<OtherBrowser> {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(await tempFolder()).path;
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"];
  const screen = stack.use(startProgram(xvfb, { args, stdout: "piped" }));
  let display = "";
  for await (const text of screen.stdout.pipeThrough(new TextDecoderStream())) {
    if ((display += text).endsWith("\n")) break;
  }
  const port = freePort();
  const env = { DISPLAY: `:${display.trim()}`, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  stack.use(startProgram(driver, { args: [`--port=${port}`], env }));

  async function send(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await eventually("WebKit's driver", () => send("/status"));
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  stack.defer(() => send(session, undefined, "DELETE"));
  const running = stack.move();
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    perform: (source) => send(`${session}/actions`, { actions: [source] }),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
