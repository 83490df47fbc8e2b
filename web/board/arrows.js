// The shape of an arrow or a circle, on a board whose squares are 1 wide.

/** The attributes of an SVG path between the middles of two squares. @param {number[][]} way @param {number} width */
export function outlineOf([[x, y], [toX, toY]], width = 1) {
  const [length, angle] = [Math.hypot(toX - x, toY - y), (Math.atan2(toY - y, toX - x) * 180) / Math.PI];
  const [neck, shaft, head] = [length - 0.42, 0.08 * width, 0.17 + 0.08 * width];
  const arrow = `M.2 ${-shaft}H${neck}V${-head}L${length} 0L${neck} ${head}V${shaft}H.2z`;
  const ring = "M-.48 0a.48 .48 0 1 0 .96 0a.48 .48 0 1 0-.96 0M-.4 0a.4 .4 0 1 1 .8 0a.4 .4 0 1 1-.8 0";
  return { d: length ? arrow : ring, transform: `translate(${x} ${y}) rotate(${angle})` };
}
