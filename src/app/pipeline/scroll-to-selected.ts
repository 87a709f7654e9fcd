/** Only the strip moves. In an embed, `scrollIntoView` would also scroll the page around it. */
export function scrollToSelected(list: HTMLElement): void {
  const chip = list.querySelector('.chip:has([aria-current])')?.getBoundingClientRect();
  const { left, right, top, bottom, width, height } = list.getBoundingClientRect();
  if (!chip || (left <= chip.left && chip.right <= right && top <= chip.top && chip.bottom <= bottom)) return;
  list.scrollBy(chip.left - left - (width - chip.width) / 2, chip.top - top - (height - chip.height) / 2);
}
