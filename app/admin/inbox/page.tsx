/** The layout draws what the address names. */
export default function Drawn(): null {
  return null;
}
