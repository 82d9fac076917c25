import { t } from '@vscode/l10n';
import { DIFFICULTIES } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { COLOURS, MOVES } from '../../src/engine/rules';
import { FORM_KINDS } from '../../src/engine/shapes/shape';
import { RECIPE_PATTERNS, VARIANT_IDS, VARIANTS, type VariantId } from '../../src/game/catalog';
import { usualSides } from '../../src/game/size';
import { isDrawn, PLAIN, rulesFor, sizesFor, type Recipe, type Wish } from '../../src/game/wish';
import type { Offer, Page, Settings } from '../../src/protocol';
import { difficultyName, explainObstacle, formName, movesName, patternName } from '../../src/words/names';
import { action, run } from '../controls/buttons';
import { icon, type IconName } from '../controls/icons';
import { h, setText, type Child } from '../dom';
import { handOver, takeOver } from '../link/handover';
import { link } from '../link/link';
import { hero } from './map';
import { drawSample } from './samples';

/** The game being set up. With `edit` it is drawn and not dealt. */
export type Chosen = Readonly<{ wish: Wish; edit: boolean }>;

/** The pictures of games that vary are the same each time. */
const rulesOf = (wish: Wish) => rulesFor(wish, seeded(6));

function card(id: string, drawing: Child, name: string, about: string, click: () => void): HTMLElement {
  return action(
    id,
    'card',
    click,
    h('span', { class: 'thumb' }, drawing),
    h(
      'span',
      {},
      h('b', {}, name),
      h('span', { class: 'spoken' }, ':'),
      ' ',
      h('span', { class: 'muted' }, about),
    ),
  );
}

const cardOf = ({ wish, edit }: Chosen) => (edit ? 'own' : wish.variant);

/** Every game as a picture, and then its size and difficulty. */
export class Gallery {
  wishes: Settings['wishes'] = {};
  chosen: Chosen | undefined;
  private last = takeOver('gallery', '')?.card;
  private readonly pars = DIFFICULTIES.map(() => h('span', { class: 'chip-par' }));

  constructor(private readonly changed: (step?: 'in' | 'out') => void) {}

  back(): boolean {
    if (!this.chosen) return false;
    [this.chosen, this.last] = [undefined, cardOf(this.chosen)];
    this.changed('out');
    document.activeElement?.scrollIntoView({ block: 'nearest' });
    return true;
  }

  draw({ rush, hasPack }: Extract<Page, { kind: 'games' }>): Child[] {
    if (this.chosen) return this.setUp(this.chosen.wish, this.chosen.edit);
    const other = (id: string, picture: IconName, name: string, about: string, click: () => void) =>
      card(id, icon(picture), name, about, click);
    const cards = [
      ...VARIANT_IDS.map((variant) => {
        const { name, about } = VARIANTS[variant];
        const rules = rulesOf(
          variant === 'custom'
            ? { variant, colours: 3, recipe: { ...PLAIN, form: 'hexagon' } }
            : { variant, colours: 4 },
        );
        return card(
          variant,
          typeof rules !== 'string' && drawSample(rules, VARIANTS[variant]),
          name(),
          about(),
          () => this.choose(variant, false),
        );
      }),
      other(
        'rush',
        'rush',
        t('Rush'),
        rush > 0
          ? t('Small puzzles against the clock. Your best is {0}.', rush)
          : t('Small puzzles against the clock.'),
        () => run('rush'),
      ),
      other('own', 'pencil', t('Your Own Puzzle'), t('Choose a size and rules, and draw it.'), () =>
        this.choose('custom', true),
      ),
      other('paste', 'paste', t('From the Clipboard'), t('A board, a share code or a file of levels.'), () =>
        run('openClipboard'),
      ),
      hasPack &&
        other('pack', 'journey', t('Your Pack'), t('The boards that you opened last.'), () => run('pack')),
    ].filter((one) => one !== false);
    const first = cards.find(({ dataset }) => dataset.id === this.last) ?? cards[0];
    first.setAttribute('data-first', '');
    first.setAttribute('aria-describedby', 'games');
    return [h('h1', { id: 'games' }, t('Games')), h('div', { class: 'cards' }, ...cards)];
  }

  /** They come from the host, and are written in place so that no button vanishes mid-click. */
  showPars(offer: Offer | undefined): void {
    this.pars.forEach((element, i) => {
      const par = offer?.pars[i] ?? '…';
      setText(element, offer?.proven === false ? t('par ≤ {0}', par) : t('par {0}', par));
    });
  }

  private choose(variant: VariantId, edit: boolean): void {
    const usual = this.wishes[variant] ?? { variant };
    const wish = { ...usual, recipe: variant === 'custom' ? (usual.recipe ?? PLAIN) : undefined };
    this.chosen = { wish, edit };
    this.last = cardOf(this.chosen);
    handOver({ gallery: { key: '', card: this.last } });
    link.send({ type: 'consider', wish });
    this.changed('in');
  }

  private setUp(wish: Wish, edit: boolean): Child[] {
    const variant = VARIANTS[wish.variant];
    const { recipe } = wish;
    const sizes = sizesFor(wish);
    const rules = rulesOf(wish);
    const fine = typeof rules !== 'string';
    const set = (change: Partial<Wish>) => {
      this.chosen = { wish: { ...wish, ...change }, edit };
      if (!('difficulty' in change)) link.send({ type: 'consider', wish: this.chosen.wish });
      this.changed();
    };
    const choice = <T>(
      id: string,
      label: string,
      values: readonly T[],
      now: T,
      name: (value: T) => Child,
      change: (value: T) => Partial<Wish>,
      more?: Child,
    ) => {
      const chips = values.map((value, i) => {
        const chip = action(`${id} ${i}`, 'button chip', () => set(change(value)), name(value));
        chip.setAttribute('aria-pressed', String(value === now));
        return chip;
      });
      return h(
        'div',
        { class: 'choice', role: 'group', 'aria-labelledby': `choice-${id}` },
        h('span', { id: `choice-${id}`, class: 'muted' }, label),
        h('div', { class: 'offers' }, ...chips, more),
      );
    };
    const part = <K extends keyof Recipe>(
      key: K,
      label: string,
      values: readonly Recipe[K][],
      name: (value: Recipe[K]) => string,
    ) =>
      recipe &&
      choice(key, label, values, recipe[key], name, (value) => ({
        recipe: { ...recipe, [key]: value },
        ...(key === 'form' && { size: value === 'grid' ? '5' : '3' }),
      }));
    const start = () => {
      if (fine) link.send({ type: 'deal', wish, edit });
    };

    const sides = sizes ? usualSides(sizes).map(String) : [];
    const typed = h('input', {
      type: 'text',
      'data-id': 'typed',
      'aria-label': t('Another size'),
      placeholder: sizes?.regular ? t('to {0}', sizes.most) : '5x7',
      size: '4',
    });
    if (document.activeElement?.matches('input') === true || !sides.includes(wish.size ?? ''))
      typed.value = wish.size ?? '';
    typed.addEventListener('input', () => set({ size: typed.value }));
    typed.addEventListener('keydown', ({ key }) => key === 'Enter' && start());

    const starter = (id: string) => action(id, 'button primary', start, edit ? t('Draw') : t('Play'));
    const go = starter('play');
    if (!fine) go.setAttribute('aria-disabled', 'true');
    const parOf = (difficulty: Wish['difficulty']) =>
      fine && !isDrawn(wish) && difficulty && this.pars[DIFFICULTIES.indexOf(difficulty)];
    const yesNo = (yes: boolean) => (yes ? t('yes') : t('no'));
    return [
      action('back', 'button quiet', () => this.back(), icon('back'), t('All Games')),
      hero(
        h('span', { class: 'thumb' }, fine ? drawSample(rules, variant) : icon('close')),
        [
          h('h1', {}, edit ? t('Your Own Puzzle') : variant.name()),
          h(
            'p',
            fine ? {} : { class: 'lost', role: 'status' },
            fine
              ? edit
                ? t('Choose a size and rules, and draw it.')
                : variant.about()
              : explainObstacle(rules, wish),
          ),
        ],
        go,
      ),
      part('form', t('Shape'), FORM_KINDS, formName),
      sizes && choice('size', t('Size'), sides, wish.size ?? '', String, (size) => ({ size }), typed),
      !edit &&
        !variant.chancy &&
        choice(
          'difficulty',
          t('Difficulty'),
          [...DIFFICULTIES, undefined],
          wish.difficulty,
          (difficulty) => h('span', {}, difficultyName(difficulty), ' ', parOf(difficulty)),
          (difficulty) => ({ difficulty }),
        ),
      (recipe ?? variant.modes) &&
        choice('colours', t('Colors'), COLOURS, wish.colours ?? 2, String, (colours) => ({ colours })),
      part('pattern', t('Pattern'), RECIPE_PATTERNS, patternName),
      part('moves', t('Presses'), MOVES, movesName),
      part('wrap', t('Wrapping'), [false, true], yesNo),
      part('holes', t('Holes'), [false, true], yesNo),
      fine && recipe && h('div', { class: 'foot' }, starter('play again')),
      !fine && h('p', { class: 'lost foot', 'aria-hidden': 'true' }, explainObstacle(rules, wish)),
    ];
  }
}
