/** `1 byte`, `2,048 bytes`. */
export function counted(count: number | bigint, noun: string): string {
  return `${count.toLocaleString()} ${noun}${Number(count) === 1 ? '' : 's'}`;
}
