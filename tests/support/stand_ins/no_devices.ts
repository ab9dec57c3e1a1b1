/** Runs in a page. Its sounds are made but never mixed, and the browser polls for no gamepad. */
export function unplugDevices(): void {
  class Speaker extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44100);
    }
    override async resume(): Promise<void> {}
  }
  const listen = addEventListener;
  Object.assign(globalThis, {
    AudioContext: Speaker,
    addEventListener(...args: Parameters<typeof listen>): void {
      if (!args[0].startsWith("gamepad")) listen(...args);
    },
  });
}
