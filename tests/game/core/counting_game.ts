import { message, Refusal } from "../../../game/core/message.ts";
import { loseLife, starsByLives, startState, win } from "../../../game/core/state.ts";
import { advanceInSteps } from "../../../game/core/stepping.ts";

export const LEVEL = {
  format: 1,
  game: "counting",
  title: "",
  author: "",
  description: "",
  timeLimit: 10,
  lives: 3,
};

/** The least game that steps: it notes the step at which each `mark` is applied. */
export const countingGame = {
  stepped: true,
  start: (level) => ({ ...startState(level), steps: 0, marks: [] }),
  advance: (state, time) => advanceInSteps(state, time, () => state.steps++),
  apply(state, action) {
    if (action.do === "mark") state.marks.push(state.steps);
    else if (action.do === "win") win(state);
    else if (action.do === "slip") loseLife(state, message("app.gameOver"));
    else if (action.do !== "help") throw new Refusal(message("app.none"));
    state.events.push({ type: action.do });
  },
  isHelp: (action) => action.do === "help",
  stars: starsByLives,
  summary: () => ({}),
};
