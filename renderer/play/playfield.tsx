import { useEffect, useRef, type ReactNode } from 'react';
import type { Size } from '../../shared/engine/geometry';
import { useServices } from '../components/use-services';
import { brushOf } from '../drawing/sprite';
import { keepTypeLegible } from '../drawing/typeface';
import { watchPixels } from '../drawing/watch-pixels';
import { fullTitle } from '../games/catalogue';
import { Painter } from '../games/painter';
import { MouseHandler } from '../input/mouse-handler';
import { listenToSwipes } from '../input/swipe-handler';
import { Announcer } from './announcer';
import { AS_BOARD, BoardCell } from './board-cell';
import { GameButtons } from './game-buttons';
import { PauseNote } from './pause-note';
import { Surround } from './surround';
import { useHud, useSession } from './use-session';
import './playfield.css';

/** Gives the keys to the game. */
export function focusPlayfield(): void {
  document.querySelector<HTMLElement>('.stage')?.focus();
}

/** The game itself, as large as fits, with its own buttons beside it unless it is `bare`. */
export function Playfield({ bare }: { readonly bare?: boolean }): ReactNode {
  const services = useServices();
  const session = useSession();
  const { view } = session;
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const count = useHud((hud) => hud.count);

  useEffect(() => {
    if (!stage.current || !canvas.current) return;
    const painter = new Painter(session.view, canvas.current);
    let pixels: Size | null = null;
    const draw = (): void => {
      // A picture at the canvas's default size would have every sprite painted twice.
      if (!pixels) return;
      painter.resize(pixels);
      const scene = session.scene();
      painter.paint(scene, {
        calm: services.settings.calm,
        ghost: session.ghostScene(scene),
        hint: session.hinting,
        overlay: !(bare && session.view.fieldText),
        foresight: session.echo?.foresight,
        route: session.echo?.hints.route,
        goingBack: session.machine.transport.speed < 0 && session.machine.moving,
      });
    };
    const stops = [
      services.host.loop.subscribe({ draw }),
      new MouseHandler(session, services, stage.current, canvas.current).listen(),
      listenToSwipes(session, services.host, stage.current),
      // Laying out the screen and painting a first picture each take a frame of their own.
      watchPixels(canvas.current, (size) => {
        pixels = size;
        if (bare && canvas.current)
          keepTypeLegible(brushOf(canvas.current), size.width / canvas.current.clientWidth);
        services.host.loop.wake();
      }),
      () => painter.close(),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session, services, bare]);

  const shape = view.game.field.width / view.game.field.height;
  const size = {
    '--shape': shape,
    aspectRatio: shape,
    width: `min(100cqw - var(--aside), ${100 * shape}cqh)`,
  };
  return (
    <div className="playfield">
      {view.surround && !bare && <Surround field={canvas} />}
      <div
        ref={stage}
        className="stage"
        {...(view.narrator ? AS_BOARD : { role: 'application' })}
        aria-label={fullTitle(view)}
        tabIndex={0}
      >
        <canvas ref={canvas} style={size} aria-hidden />
        {view.narrator && <BoardCell />}
        <PauseNote />
        {count > 0 && (
          <span key={count} className="countdown">
            {count}
          </span>
        )}
      </div>
      {!bare && <GameButtons />}
      <Announcer />
    </div>
  );
}
