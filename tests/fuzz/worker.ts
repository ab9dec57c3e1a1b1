import { fuzz } from "./fuzz.ts";

addEventListener("message", ({ data: seed }: MessageEvent<number>) => {
  fuzz(seed).then(
    (result) => postMessage({ result }),
    (error: Error) => postMessage({ fault: error.stack }),
  );
});
