/** The line above a board: the two sides that were just picked, or else a lesson. */
import { useSignal } from "@preact/signals";
import { ArrowLeftRight, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { say, t } from "../../../ui/words/language.ts";
import { markOf } from "../../board/grid.ts";
import { isFirstSide } from "../../board/matching.ts";
import { ownFace, pictureOf, textOf } from "../../faces.ts";
import type { LinkLevel } from "../../types.ts";
import type { Answer } from "../feedback.ts";
import type { Play } from "../play.ts";
import { courseAfter, courseFor, taught } from "./lessons.ts";

/** Long enough to read both sides. */
const ANSWER_MS = { least: 1600, aLetter: 35 };
/** Beyond these numbers of letters, the two sides together are set smaller, to fit a phone. */
const ANSWER_LETTERS = { long: 22, longest: 52 };

/** It keeps its room for the whole game, so that it neither covers the tiles nor moves them. */
export function Strip({ play }: { play: Play }): VNode {
  const { session, viewport } = play;
  const { level, grid } = session.state;
  const lesson = useLesson(play);
  const hasRoom = useMemo(() => grid.matching.paired || lesson !== undefined, [play]);
  const answer = useAnswer(play);
  const mustDrag = viewport.isCutOff.value && !viewport.hasMoved.value;
  const line = mustDrag ? t("link.lessonDrag") : lesson;
  return (
    <div class={`link-strip ${hasRoom ? "roomy" : ""}`}>
      {answer && <Sides key={answer} answer={answer} level={level} />}
      {!answer && line && <p key={line} class="link-lesson">{line}</p>}
      <p class="unseen" role="status">{session.phase.value === "running" && lesson}</p>
    </div>
  );
}

function useLesson(play: Play): string | undefined {
  const { session } = play;
  const first = useMemo(() => courseFor(session.state.level, taught.peek()), [play]);
  const course = useSignal(first);
  useLayoutEffect(() => {
    course.value = first;
    return session.onEvents((events) => {
      const [present] = course.peek().lessons;
      if (!present || session.watching) return;
      course.value = events.reduce(courseAfter, course.peek());
      if (course.peek().lessons[0] !== present) taught.value = [...taught.peek(), present.text];
    });
  }, [play]);
  const [present] = course.value.lessons;
  return present && !session.watching ? say(present.text) : undefined;
}

function useAnswer(play: Play): Answer | undefined {
  const answer = play.answer.value;
  const over = useSignal<Answer>();
  useLayoutEffect(() => {
    if (!answer) return;
    const ms = ANSWER_MS.least + ANSWER_MS.aLetter * lettersIn(answer, play.session.state.level);
    const timer = setTimeout(() => over.value = answer, ms);
    return () => clearTimeout(timer);
  }, [answer]);
  return answer === over.value ? undefined : answer;
}

/** A Chinese character counts as two. */
function lettersIn({ faces }: Answer, level: LinkLevel): number {
  const texts = faces.map((face) => textOf(ownFace(level, markOf(face)) ?? ""));
  return texts.join("").replace(/\p{sc=Han}/gu, "xx").length;
}

/** A screen reader has been told the same. */
function Sides({ answer, level }: { answer: Answer; level: LinkLevel }): VNode {
  const { kind, faces } = answer;
  if (kind === "blocked" || kind === "sameSide") {
    const text = t(kind === "blocked" ? "link.refusedRightPair" : "link.refusedSameSide");
    return <p class={`link-lesson ${kind}`} aria-hidden="true">{text}</p>;
  }
  const [first, second] = isFirstSide(faces[0]) ? faces : [faces[1], faces[0]];
  const letters = lettersIn(answer, level);
  const sizes = Object.entries(ANSWER_LETTERS).flatMap(([size, most]) =>
    letters > most ? size : []
  );
  return (
    <p class={`link-sides ${kind} ${sizes.join(" ")}`} aria-hidden="true">
      <Side level={level} face={first} />
      {/* Not "=", since a pair may be two opposites. */}
      {kind === "match" ? <ArrowLeftRight size={20} /> : <X size={20} />}
      <Side level={level} face={second} />
    </p>
  );
}

function Side({ level, face }: { level: LinkLevel; face: number }): VNode {
  const own = ownFace(level, markOf(face)) ?? markOf(face);
  const picture = pictureOf(own);
  const isBroken = useSignal(false);
  if (!picture || isBroken.value) return <span dir="auto">{textOf(own)}</span>;
  return <img src={picture} alt="" onError={() => isBroken.value = true} />;
}
