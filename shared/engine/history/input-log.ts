import { WORDS_PER_FRAME, type PackedInputs } from './input-codec';
import { SharedList } from './shared-list';

const PAGE_BITS = 11;
const PAGE_WORDS = 1 << PAGE_BITS;

/** A block of words. Those below `used` never change, so logs of any length can share the block. */
interface Page {
  readonly words: Int32Array;
  used: number;
}

/** An immutable run of inputs at eight bytes a frame. Logs that start alike share that memory. */
export class InputLog {
  private constructor(
    private readonly pages: SharedList<Page>,
    private readonly wordCount: number,
  ) {}

  /** A log of no frames. */
  static empty(): InputLog {
    return new InputLog(SharedList.of(), 0);
  }

  /** How many frames the log holds. */
  get length(): number {
    return this.wordCount / WORDS_PER_FRAME;
  }

  /** The pointer word of the input that made a frame. Frame 0 had no input. */
  pointerAt(frame: number): number {
    return frame === 0 ? 0 : this.word((frame - 1) * WORDS_PER_FRAME);
  }

  /** The actions word of the input that made a frame. */
  actionsAt(frame: number): number {
    return frame === 0 ? 0 : this.word((frame - 1) * WORDS_PER_FRAME + 1);
  }

  /** The first `frames` frames. */
  take(frames: number): InputLog {
    const wordCount = frames * WORDS_PER_FRAME;
    return new InputLog(this.pages.take(Math.ceil(wordCount / PAGE_WORDS)), wordCount);
  }

  /** This log followed by more inputs. */
  concat(inputs: PackedInputs): InputLog {
    let { pages } = this;
    for (let done = 0; done < inputs.length;) {
      const offset = (this.wordCount + done) % PAGE_WORDS;
      pages = withRoomAt(pages, offset);
      const page = pages.at(pages.length - 1);
      const part = inputs.subarray(done, done + PAGE_WORDS - offset);
      page.words.set(part, offset);
      page.used = offset + part.length;
      done += part.length;
    }
    return new InputLog(pages, this.wordCount + inputs.length);
  }

  /** A copy of the inputs that follow a frame. */
  after(frame: number): PackedInputs {
    const first = frame * WORDS_PER_FRAME;
    const inputs = new Int32Array(this.wordCount - first);
    for (let done = 0; done < inputs.length;) {
      const offset = (first + done) % PAGE_WORDS;
      const { words } = this.pages.at(Math.floor((first + done) / PAGE_WORDS));
      const part = words.subarray(offset, offset + inputs.length - done);
      inputs.set(part, done);
      done += part.length;
    }
    return inputs;
  }

  /** For how many frames this log and another agree. */
  sharedLength(other: InputLog): number {
    const most = Math.min(this.wordCount, other.wordCount);
    let agreed = 0;
    for (let page = 0; agreed < most && this.pages.at(page) === other.pages.at(page); page++) {
      agreed = Math.min(most, agreed + PAGE_WORDS);
    }
    while (agreed < most && this.word(agreed) === other.word(agreed)) agreed++;
    return Math.floor(agreed / WORDS_PER_FRAME);
  }

  private word(index: number): number {
    return this.pages.at(index >> PAGE_BITS).words[index & (PAGE_WORDS - 1)] ?? 0;
  }
}

/** The pages, with a last one that no other log has written from `offset` on. */
function withRoomAt(pages: SharedList<Page>, offset: number): SharedList<Page> {
  if (offset === 0) return pages.append({ words: new Int32Array(PAGE_WORDS), used: 0 });
  const last = pages.at(pages.length - 1);
  if (last.used === offset) return pages;
  return pages.take(pages.length - 1).append({ words: last.words.slice(), used: offset });
}
