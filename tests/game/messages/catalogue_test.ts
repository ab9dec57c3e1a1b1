import assert from "node:assert/strict";
import { message } from "../../../game/core/message.ts";
import { inEnglish } from "../../../game/level/english.ts";
import { ENGLISH } from "../../../game/messages/catalogue.ts";

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const forms = (entry) => typeof entry === "string" ? [entry] : [entry.one, entry.other];

for (const language of ["zh", "es"]) {
  Deno.test(`every ${language} message has the placeholders of its English one`, async () => {
    for (const [area, english] of Object.entries(ENGLISH)) {
      const translated = (await import(`../../../game/messages/${language}/${area}.ts`)).default;
      for (const [name, entry] of Object.entries(english)) {
        const own = (item) =>
          placeholders(forms(item).join(" ")).filter((found) =>
            found !== "{count}" || typeof entry === "string"
          );
        assert.deepEqual(own(translated[name]), own(entry), `${area}.${name}`);
      }
    }
  });
}

Deno.test("a message takes plurals and other messages, and users' text stays text", () => {
  assert.equal(inEnglish(message("app.lives", { count: 1 })), "1 life");
  assert.equal(inEnglish(message("app.lives", { count: 2 })), "2 lives");
  assert.equal(
    inEnglish(message("app.moveAfterEnd", { how: message("app.outOfTime") })),
    "The game was already over. Time ran out.",
  );
  assert.equal(inEnglish(message("app.by", { author: "{author} $& $1" })), "by {author} $& $1");
});
