export default {
  connected: "Gamepad connected. In a game, Start pauses and lists its buttons.",
  unknown:
    "This browser does not know that gamepad's buttons. Try another browser, or the pad's Xbox mode.",
  buttons: "Gamepad buttons",
  stick: "Left stick",
  choose: "Choose",
  press: "Press",
  move: "Move the cursor; with LT, to the next tile",
  cancel: "Put the tile back",
  aim: "Aim; a light tilt turns slowly",
  fine: "Raise or lower by 0.1°; LT makes any step a tenth",
  coachAim: "Aim with the left stick and fire with A.",
} as const;
