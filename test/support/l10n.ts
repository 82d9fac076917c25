// npm run l10n: writes the file that translators start from.
import { ROOT } from './programs';
import { writeFiles } from './server';
import { sourceStrings } from './strings';

writeFiles(ROOT, { 'l10n/bundle.l10n.json': sourceStrings() });
