import assert from "node:assert/strict";
import { fitText } from "../../../game/app/player/result/card/fit_text.ts";

/** Every character is as wide as the font is large. A line holds 10 large ones or 20 small. */
const measure = (text, size) => [...new Intl.Segmenter().segment(text)].length * size;
const fit = (text) => fitText(text, { width: 20, tries: [[2, 1], [1, 2]] }, measure);

Deno.test("a title is large if it can be, and else breaks evenly between words", () => {
  assert.deepEqual(fit(" Big\n Top "), { size: 2, lines: ["Big Top"] });
  assert.deepEqual(fit("The owl and the old cat"), {
    size: 1,
    lines: ["The owl and", "the old cat"],
  });
  assert.deepEqual(fit("An incomprehensibility").lines, ["An", "incomprehensibility"]);
  assert.deepEqual(fit("").lines, []);
});

Deno.test("Chinese breaks between characters, but not before a closing mark", () => {
  for (let before = 8; before < 20; before++) {
    const text = `${"猫".repeat(before)}，（狗）。${"鱼".repeat(12)}`;
    const { lines } = fit(text);
    assert.equal(lines.join(""), text);
    assert.doesNotMatch(lines.join("\n"), /^[，）。]|（$/m);
  }
});

Deno.test("what cannot fit is cut between whole characters, with an ellipsis", () => {
  for (const character of ["W", "猫", "E\u0332", "👩‍👩‍👧", "🇪🇸"]) {
    assert.deepEqual(fit(character.repeat(76)).lines, [
      character.repeat(19),
      `${character.repeat(19)}…`,
    ]);
  }
});
