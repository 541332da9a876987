/** The `ref` of a list's chosen item, which scrolls it into view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
