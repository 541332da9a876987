import { useState, type ComponentProps } from 'react';

/** Whether the pointer or the focus is on a tile, and the props with which the tile finds that out. */
export function useAttention(): [boolean, ComponentProps<'section'>] {
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  return [
    hovered || focused,
    {
      onMouseEnter: () => setHovered(true),
      onMouseLeave: () => setHovered(false),
      onFocus: () => setFocused(true),
      onBlur: ({ currentTarget, relatedTarget }) =>
        setFocused(currentTarget.contains(relatedTarget)),
    },
  ];
}
