import type { PictureSetName } from "../../../game/link/tile_sets.ts";

const names = (list: string): string[] => list.trim().split(/\s+/);

/**
 * Fluent Emoji's names for the faces `A` to `Z`, then `a` to `z`. Most boards use the first twenty
 * or fewer, so those differ the most. Some shipped levels count on a face: Butterfly on `O` and
 * Sweetheart on `y` of `fruit`, Pagoda on `t` and Moon Gate on `Z` of `blossom`, and Lighthouse on
 * `v` of `sea`.
 */
export const FACE_SETS: Record<PictureSetName, string[]> = {
  classic: names(`
    red-apple banana grapes watermelon carrot broccoli mushroom eggplant panda frog fox penguin
    octopus spouting-whale butterfly lady-beetle sunflower cactus four-leaf-clover maple-leaf tulip
    snowflake rainbow fire star crescent-moon
    droplet gem-stone crown key bell anchor rocket sailboat bicycle balloon soccer-ball game-die
    guitar artist-palette doughnut pizza ice-cream lollipop hot-beverage red-paper-lantern
    wrapped-gift light-bulb magnet umbrella purple-heart ghost`),
  fruit: names(`
    red-apple banana grapes watermelon carrot pear cherries avocado tangerine broccoli
    honeybee mushroom eggplant pineapple butterfly pig-face sunflower chestnut seedling strawberry
    lemon blueberries ear-of-corn hot-pepper coconut peach
    garlic kiwi-fruit honey-pot basket tractor rooster rabbit-face hedgehog snail lady-beetle
    baby-chick cow-face sheaf-of-rice deciduous-tree pie cheese-wedge baguette-bread pea-pod tulip
    peanuts ewe glass-of-milk duck house-with-garden purple-heart sun`),
  blossom: names(`
    cherry-blossom shinto-shrine panda tanabata-tree teapot frog maple-leaf kite hyacinth
    moon-cake dango mount-fuji fox kimono butterfly rice-ball carp-streamer tangerine snail
    folding-hand-fan lotus turtle japanese-castle peacock wind-chime crescent-moon
    dragon-face sushi teacup-without-handle peanuts swan rock evergreen-tree dumpling chopsticks
    red-envelope firecracker tiger-face monkey-face lady-beetle fortune-cookie steaming-bowl peach
    umbrella cricket red-paper-lantern bell scroll droplet brown-mushroom potted-plant deer`),
  sea: names(`
    tropical-fish crab octopus spouting-whale turtle star anchor spiral-shell ring-buoy jellyfish
    sailboat palm-tree blowfish penguin coral gem-stone shrimp diving-mask trident-emblem seal
    water-wave parrot compass lobster shark bubbles
    dolphin squid oyster otter fish flamingo crossed-swords world-map crown coin bucket coconut
    umbrella-on-ground thong-sandal sun ship canoe fishing-pole tropical-drink sunglasses
    soft-ice-cream light-bulb amphora hibiscus knot volcano`),
  curios: names(`
    crystal-ball old-key hourglass-done puzzle-piece candle books game-die owl
    magnifying-glass-tilted-left top-hat scroll gem-stone magnet chess-pawn
    globe-showing-europe-africa feather violin test-tube performing-arts crown
    ringed-planet comet telescope rocket star crescent-moon
    nazar-amulet amphora locked ring bell alarm-clock gear compass balance-scale light-bulb wrench
    abacus black-cat magic-wand teapot love-letter fountain-pen nesting-dolls hot-beverage yarn
    microscope spider-web world-map shield joker ghost`),
  mountain: names(`
    snow-capped-mountain tent evergreen-tree triangular-flag hiking-boot compass fire snowflake
    bear backpack sun pick eagle aerial-tramway blueberries goat bell hot-beverage rainbow
    flashlight wolf mushroom helicopter wood world-map high-voltage
    llama honeybee owl camera knot canned-food chocolate-bar cheese-wedge gloves goggles
    rescue-workers-helmet parachute trophy crescent-moon cloud-with-rain paw-prints
    fallen-leaf blossom hut red-paper-lantern steaming-bowl ladder telescope gem-stone canoe
    chipmunk`),
  winter: names(`
    penguin snowman-without-snow evergreen-tree scarf hot-beverage star gloves fox wrapped-gift
    ice-skate snowflake deer candle tangerine polar-bear sled bell cookie fish crescent-moon
    seal owl socks fire curling-stone coat
    skis mammoth wolf whale rabbit-face moose otter swan ice-hockey snow-capped-mountain
    aerial-tramway house wood axe thermometer teapot chestnut pie candy pretzel fondue yarn
    teddy-bear locomotive comet gem-stone`),
};
