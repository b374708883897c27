/** Pairs of "traditional simplified", separated by bars. The package ships no types for its tables. */
declare module "opencc-js/dict/TSCharacters" {
  const table: string;
  export default table;
}
