/** The text directly inside an element, which knows where in the file each part of it stands. */
export class Content {
  private joined = '';
  private last: Part | null = null;

  /** With references resolved, and without comments or child elements. */
  get text(): string {
    return this.joined;
  }

  /** Adds the text that stands at an offset in the file. */
  append(text: string, offset: number): void {
    this.last = { index: this.joined.length, offset, before: this.last };
    this.joined += text;
  }

  /** The offset in the file of an index into {@link text}. */
  offsetOf(index: number): number {
    let part = this.last;
    while (part && part.index > index) part = part.before;
    return part ? part.offset + index - part.index : 0;
  }
}

interface Part {
  readonly index: number;
  readonly offset: number;
  readonly before: Part | null;
}
