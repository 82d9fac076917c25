import type { Frame } from 'playwright-core';

export type Size = readonly [width: number, height: number];

/** Gives the game's page a size of its own within its tab, or with none the tab's again, and waits until it is drawn. */
export async function resize(frame: Frame, size?: Size): Promise<void> {
  await (
    await frame.frameElement()
  ).evaluate(({ style }: HTMLElement, wanted) => {
    [style.width, style.height] = wanted ? wanted.map((side) => `${side}px`) : ['100%', '100%'];
  }, size);
  await frame.evaluate(async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  });
}

/** What is too small, cut off, out of reach or on top of something else. */
export function faults(frame: Frame): Promise<string[]> {
  return frame.evaluate(() => {
    const found: string[] = [];
    const name = (element: Element) =>
      `${element.tagName}.${element.getAttribute('class') ?? ''} "${element.textContent.slice(0, 24)}"`;
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const lights = [...document.querySelectorAll('.grid .light')].filter((light) => light.checkVisibility());
    if (lights.some((light) => boxOf(light).width < 19.99)) found.push('lights under 20 px');

    const shown = (element: Element) =>
      element.checkVisibility() && boxOf(element).width > 2 && !element.closest('.spoken');
    for (const label of [...document.querySelectorAll('nav span')].filter(shown))
      if (label.scrollWidth > label.clientWidth) found.push(`${name(label)} is cut short`);
    const atoms = [
      ...document.querySelectorAll(
        'main :is(button:not(.light), select, input, h1, h2, h3, p, dt, dd, li, th, td, figure, .field, .thumb)',
      ),
    ].filter(shown);
    const visible = new Map<Element, DOMRect>();
    for (const element of [...atoms, ...lights.slice(0, 1), ...lights.slice(-1)]) {
      let { left, top, right, bottom } = boxOf(element);
      let [scrollsX, scrollsY] = [false, false];
      for (let parent = element.parentElement; parent; parent = parent.parentElement) {
        const { overflowX, overflowY, contain } = getComputedStyle(parent);
        if (overflowY === 'visible' && contain !== 'strict') continue;
        const clip = boxOf(parent);
        // A rail scrolls in what the strip at its foot leaves of it.
        const foot = parent.querySelector(':scope > .berth');
        if (
          foot?.checkVisibility() &&
          getComputedStyle(foot).position === 'sticky' &&
          !foot.contains(element)
        )
          clip.height = boxOf(foot).top - clip.top;
        const own = boxOf(element);
        // What scrolls into view is in reach, unless it lies before the start, or the view is a slit.
        const lostX =
          overflowX === 'auto'
            ? own.left + parent.scrollLeft < clip.left - 1
            : left < clip.left - 1 || right > clip.right + 1;
        const lostY =
          overflowY === 'auto'
            ? own.top + parent.scrollTop < clip.top - 1 || clip.height < 30
            : top < clip.top - 1 || bottom > clip.bottom + 1;
        if ((lostX && !scrollsX) || (lostY && !scrollsY))
          found.push(`${name(element)} is cut off by ${name(parent).split(' ')[0]}`);
        [scrollsX, scrollsY] = [scrollsX || overflowX === 'auto', scrollsY || overflowY === 'auto'];
        [left, top, right, bottom] = [
          Math.max(left, clip.left),
          Math.max(top, clip.top),
          Math.min(right, clip.right),
          Math.min(bottom, clip.bottom),
        ];
      }
      if (atoms.includes(element) && right > left && bottom > top)
        visible.set(element, new DOMRect(left, top, right - left, bottom - top));
      const spills =
        element.scrollWidth > element.clientWidth + 1 &&
        getComputedStyle(element).textOverflow !== 'ellipsis';
      if (spills && !element.matches('.light, input, .field')) found.push(`${name(element)} spills`);
    }
    const boxes = [...visible];
    boxes.forEach(([a, one], i) => {
      for (const [b, other] of boxes.slice(i + 1)) {
        const [across, down] = [
          Math.min(one.right, other.right) - Math.max(one.left, other.left),
          Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
        ];
        if (across > 1 && down > 1 && !a.contains(b)) found.push(`${name(a)} overlaps ${name(b)}`);
      }
    });
    const [banner, field] = ['.banner', '.field'].map((selector) => document.querySelector(selector));
    if (
      banner &&
      field &&
      shown(banner) &&
      (boxOf(banner).height > boxOf(field).height || boxOf(banner).width > boxOf(field).width)
    )
      found.push('the banner is larger than the board');
    return found;
  });
}
