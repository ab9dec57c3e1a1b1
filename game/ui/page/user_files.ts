/** Hands the user a file. Whatever the title holds, the file's name is a plain one. */
export function download(title: string, extension: string, content: Blob | string): void {
  const blob = typeof content === "string" ? new Blob([content]) : content;
  const link = document.createElement("a");
  link.download = `${fileStem(title)}.${extension}`;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

function fileStem(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["linkshot"];
  return [...words.join("-")].slice(0, 60).join("");
}

/** Asks the user for files. Resolves to none if they cancel. */
export function pickFiles(multiple = true, accept = ""): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple, accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...input.files ?? []]);
    input.click();
  });
}

/** Asked in this way, a phone offers its photo library, and turns HEIC into JPEG. */
export function pickPictures(multiple = true): Promise<File[]> {
  return pickFiles(multiple, "image/*");
}
