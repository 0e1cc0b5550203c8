/** The browser's modal dialogs keep the focus within, close on Escape, and give the focus back. */

/** Also lets a click beside it close it. */
export function openDialog(dialog: HTMLDialogElement): void {
  dialog.onpointerdown = ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isBeside = target === dialog && (x < left || x > right || y < top || y > bottom);
    dialog.onclick = isBeside ? () => dialog.close() : null;
  };
  if (!dialog.open) dialog.showModal();
}
