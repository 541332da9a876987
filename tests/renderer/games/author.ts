import { beginGesture, extendGesture } from '../../../renderer/workshop/editor/gestures';
import { customModeOf } from '../../../shared/levels/custom-modes';

/** Works an editor as the Workshop's frame does, with no window. Points are `[x, y]`. */
export class Author {
  constructor(editor, parts = {}) {
    this.editor = editor;
    const level = { ...customModeOf(editor.game).levels.blank, ...parts };
    this.draft = { level, ui: editor.initialUi };
  }

  get level() {
    return this.draft.level;
  }

  get buttons() {
    return this.editor.palette(this.draft).flatMap(({ items }) => items);
  }

  /** The inspector's controls, as their props. */
  get fields() {
    const onChange = (draft) => (this.draft = draft);
    return controlsIn(this.editor.Inspector({ draft: this.draft, onChange }));
  }

  drag(points, { erases = false, shift = false } = {}) {
    const [from, ...rest] = points.map(([x, y]) => ({ x, y }));
    const gesture = rest.reduce(
      (sofar, to) => extendGesture(sofar, to, shift),
      beginGesture(from, erases, shift),
    );
    this.draft = this.editor.drag(this.draft, { ...gesture, done: true });
    return this;
  }

  click(point, options) {
    return this.drag([point], options);
  }

  pick(...labels) {
    for (const wanted of labels) {
      const button = this.buttons.find(({ label }) => label === wanted);
      if (button.disabled) throw new Error(`${wanted} is disabled.`);
      this.draft = button.apply(this.draft);
    }
    return this;
  }

  press(key) {
    this.draft = this.editor.press?.(this.draft, key, { x: 0, y: 0 }) ?? this.draft;
    return this;
  }

  set(wanted, value) {
    this.fields.find(({ label }) => label === wanted).onChange(value);
    return this;
  }
}

function controlsIn(node) {
  if (Array.isArray(node)) return node.flatMap(controlsIn);
  if (!node?.props) return [];
  if (node.props.label) return [node.props];
  return controlsIn(typeof node.type === 'function' ? node.type(node.props) : node.props.children);
}
