import type { ReactNode } from 'react';
import type { Brush } from '../../drawing/brush';
import type { PaletteGroup, PaletteItem } from '../../games/level-editor';
import { nameOfAccelerator } from '../../input/key-names';
import { moveFocus } from '../arrow-keys';
import { Picture } from '../picture';

const SWATCH = { width: 52, height: 32 };

interface Props {
  readonly groups: readonly PaletteGroup[];
  readonly onPick: (item: PaletteItem) => void;
}

/** An editor's buttons. A click leaves the keys with the field. */
export function Palette({ groups, onPick }: Props): ReactNode {
  return groups.map(({ title, items }, group) => {
    const usable = items.filter(({ disabled }) => !disabled);
    const chosen = usable.find(({ selected }) => selected);
    return (
      <section key={group} className="palette-group">
        <h2 className="eyebrow">
          {title} {chosen && (chosen.draw || chosen.icon) && <b>{chosen.label}</b>}
        </h2>
        <div role="toolbar" aria-label={title} onKeyDown={moveFocus}>
          {items.map((item, index) => (
            <PaletteButton
              key={index}
              item={item}
              isTabStop={item === (chosen ?? usable[0])}
              onPick={onPick}
            />
          ))}
        </div>
      </section>
    );
  });
}

interface ButtonProps extends Pick<Props, 'onPick'> {
  readonly item: PaletteItem;
  readonly isTabStop: boolean;
}

function PaletteButton({ item, isTabStop, onPick }: ButtonProps): ReactNode {
  const { label, meaning, key, icon: Icon } = item;
  const name = key ? `${label} (${nameOfAccelerator(key)})` : label;
  function draw(brush: Brush): void {
    brush.translate(SWATCH.width / 2, SWATCH.height / 2);
    item.draw?.(brush);
  }
  return (
    <button
      className={item.draw ? 'swatch' : Icon ? 'tool' : 'small'}
      aria-label={label}
      aria-pressed={item.selected}
      title={meaning ? `${name}: ${meaning}` : name}
      disabled={item.disabled}
      tabIndex={isTabStop ? 0 : -1}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onPick(item)}
    >
      {item.draw ? <Picture field={SWATCH} draw={draw} /> : Icon ? <Icon /> : label}
    </button>
  );
}
