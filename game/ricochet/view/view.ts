import type { View } from "../../ui/view.ts";

// Not built yet.
export default {} as View;
