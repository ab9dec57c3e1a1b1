/** Copies a field's text, and tells whether that worked. If not, it is left selected for the user. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the older command copies what is selected.
    const focused = document.activeElement as HTMLElement | null;
    field.hidden = false;
    field.focus();
    field.select();
    if (!document.execCommand("copy")) return false;
    // In the field, the dialog's keys would do nothing.
    field.setSelectionRange(0, 0);
    field.scrollLeft = 0;
    focused?.focus();
    return true;
  }
}
