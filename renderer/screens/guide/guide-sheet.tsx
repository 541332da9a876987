import { ChevronLeft } from 'lucide-react';
import Markdown, { type MarkdownToJSX } from 'markdown-to-jsx/react';
import { useEffect, useMemo, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { follow, GUIDE, pictureAt, textOf, type ManualPlace } from './manual';
import './guide-sheet.css';

/** The players' manual, which opens at the short guide. */
export default function GuideSheet(): ReactNode {
  const [visited, setVisited] = useState<readonly ManualPlace[]>([]);
  const place = visited.at(-1) ?? GUIDE;
  const article = useRef<HTMLElement>(null);
  const overrides = useMemo(
    () => elementsFor(place, (next) => setVisited((before) => [...before, next])),
    [place],
  );

  // The link that had the focus has gone, so reading goes on from where it led.
  useEffect(() => {
    const headings = [...(article.current?.querySelectorAll<HTMLElement>('[id]') ?? [])];
    const heading = headings.find(({ id }) => id === place.heading) ?? headings[0];
    if (!heading) return;
    heading.tabIndex = -1;
    heading.focus();
    heading.scrollIntoView();
  }, [place]);

  return (
    <Sheet title={t('Guide')} wide>
      {visited.length > 0 && (
        <button className="manual-back" onClick={() => setVisited(visited.slice(0, -1))}>
          <ChevronLeft />
          {t('Back')}
        </button>
      )}
      <article ref={article} className="manual" lang="en">
        <Markdown options={{ overrides, wrapper: null, disableParsingRawHTML: true }}>
          {textOf(place)}
        </Markdown>
      </article>
    </Sheet>
  );
}

function elementsFor(place: ManualPlace, go: (next: ManualPlace) => void): MarkdownToJSX.Overrides {
  return {
    a({ href = '', children }: ComponentProps<'a'>): ReactNode {
      const next = follow(href, place);
      if (!next) return children;
      return (
        <a
          href={href}
          onClick={(event) => {
            event.preventDefault();
            go(next);
          }}
        >
          {children}
        </a>
      );
    },
    img({ src = '', alt }: ComponentProps<'img'>): ReactNode {
      const picture = pictureAt(src, place);
      return picture && <img src={picture} alt={alt} />;
    },
  };
}
