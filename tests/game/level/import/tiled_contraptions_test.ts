import assert from "node:assert/strict";
import { importOf, refusalOf, tiledMap } from "../../../support/files.ts";
import { tmx } from "../../../support/other_tools.ts";

interface Drawn {
  polyline?: { x: number; y: number }[];
  properties?: Record<string, unknown>;
  [attribute: string]: unknown;
}

const HERO = { type: "hero", x: 16, y: 144 };
const DRAWN: Drawn[] = [
  { type: "glass", x: 32, y: 32, width: 32, height: 4 },
  { type: "Sandbag", x: 64, y: 144, width: 16, height: 16 },
  { type: "rope", x: 80, y: 16, rotation: 90, polyline: [{ x: 0, y: 0 }, { x: 48, y: -16 }] },
  { type: "pin", x: 96, y: 64 },
  { type: "switch", x: 112, y: 64, properties: { Channel: 3 } },
  {
    type: "gate",
    x: 128,
    y: 128,
    width: 8,
    height: 32,
    properties: { channel: 3, slide: "-1.5, 2" },
  },
  { type: "portal", x: 48, y: 96, rotation: 90, properties: { channel: 2 } },
  { type: "bandit", x: 144, y: 144, properties: { shield: "Left" } },
];
const THINGS = [
  { type: "glass", x: 3, y: 7.875, w: 2, h: 0.25, angle: 0 },
  { type: "sandbag", x: 4.5, y: 0.5, w: 1, h: 1, angle: 0 },
  { type: "rope", x: 5, y: 9, to: [6, 6] },
  { type: "pin", x: 6, y: 6 },
  { type: "switch", x: 7, y: 6, channel: 3 },
  { type: "gate", x: 8.25, y: 1, w: 0.5, h: 2, angle: 0, channel: 3, slide: [-1.5, 2] },
  { type: "portal", x: 3, y: 4, angle: -90, channel: 2 },
  { type: "bandit", x: 9, y: 1, shield: "left" },
];

function asJson(objects: Drawn[], properties = {}): object {
  return tiledMap(10, 10, [{ type: "objectgroup", objects: [HERO, ...objects] }], { properties });
}

function asXml(objects: Drawn[], properties = {}): string {
  const listed = (given: object): string =>
    `<properties>${
      Object.entries(given).map(([name, value]) => `<property name="${name}" value="${value}"/>`)
        .join("")
    }</properties>`;
  const elements = [HERO, ...objects].map(({ polyline, properties = {}, ...rest }: Drawn) => {
    const attributes = Object.entries(rest).map(([name, value]) => `${name}="${value}"`).join(" ");
    const points = polyline?.map(({ x, y }) => `${x},${y}`).join(" ");
    return `<object ${attributes}>${listed(properties)}${
      points ? `<polyline points="${points}"/>` : ""
    }</object>`;
  });
  return tmx(10, 10, `${listed(properties)}<objectgroup>${elements.join("")}</objectgroup>`);
}

for (const [name, mapOf] of Object.entries({ JSON: asJson, TMX: asXml })) {
  Deno.test(`a ${name} map gives every contraption, and the ammo`, async () => {
    const { level, leftOut } = await importOf(mapOf(DRAWN, { ammo: "grenade, bullet" }));
    assert.deepEqual(level.objects.slice(1), THINGS);
    assert.deepEqual([level.format, level.ammo, level.bullets, leftOut], [
      2,
      ["grenade", "bullet"],
      2,
      [],
    ]);
  });

  Deno.test(`a ${name} map says what it cannot make a contraption of`, async () => {
    const odd = [{ type: "rope", x: 5, y: 5 }, {
      type: "bandit",
      x: 80,
      y: 80,
      properties: { shield: true, channel: 2 },
    }];
    const { level, leftOut } = await importOf(mapOf(odd, { ammo: 30 }));
    assert.deepEqual([level.format, level.objects.length], [1, 2]);
    assert.match(leftOut.join("\n"), /rope[^]*shield, channel[^]*ammo/);
    const stuck = { type: "gate", x: 80, y: 80, properties: { slide: "up" } };
    assert.match(await refusalOf(importOf(mapOf([stuck]))), /objects\[1\]\.slide/);
  });
}
