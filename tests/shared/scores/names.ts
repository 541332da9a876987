/** Names that a careless reader or writer would turn into something else. */
export const AWKWARD_NAMES = [
  ...['007', '1e3', '4,210', 'true', 'null', '<b>', '&amp;', ']]>', '$&', 'a  b', 'a;b,c|d'],
  ...['"', '"Al"', 'say "hi"', "'", "'Al", "O'Neil", '=1+1', '+1', '-', '@home', "'=1", "''@"],
  ...['Zoë', '小龍', 'مريم', '👩‍👩‍👧', '😀'.repeat(24)],
];
