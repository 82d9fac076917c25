import * as vscode from 'vscode';
import * as v from 'valibot';
import { COLOURS } from '../../engine/rules';
import { VARIANT_IDS, VARIANTS, type VariantId } from '../../game/catalog';
import { WishSchema } from '../../game/schemas';
import { parseSize, sizeText } from '../../game/size';
import { sizesFor, type Wish } from '../../game/wish';

/** What was last asked of each game, to offer first the next time. */
export class Wishes {
  constructor(private readonly memento: vscode.Memento) {}

  of(variant: VariantId): Wish {
    const stored = (name: string) => this.memento.get(`choice.${name}.${variant}`);
    // The first release stored a size and colours, each under a key of its own.
    const last = stored('wish');
    const wish: Wish = v.is(WishSchema, last)
      ? last
      : {
          variant,
          difficulty: 'easy',
          colours: COLOURS.find((count) => String(count) === stored('colours')),
        };
    const setting =
      variant === 'classic' ? vscode.workspace.getConfiguration('lightsOut').get('defaultSize') : undefined;
    const sizes = sizesFor(wish);
    const size = [setting, wish.size, stored('size')]
      .map(String)
      .find((text) => sizes && parseSize(text, sizes));
    return { ...wish, size: size ?? sizeText(VARIANTS[variant].rules.shape) };
  }

  all(): Record<string, Wish> {
    return Object.fromEntries(VARIANT_IDS.map((id) => [id, this.of(id)]));
  }

  remember(wish: Wish): void {
    const key = `choice.wish.${wish.variant}`;
    if (JSON.stringify(this.memento.get(key)) !== JSON.stringify(wish)) void this.memento.update(key, wish);
  }
}
