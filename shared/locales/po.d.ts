// The build turns a PO file into its translations, by their English: see build/languages/po-plugin.ts.
declare module '*.po' {
  const texts: Readonly<Record<string, string>>;
  export default texts;
}
