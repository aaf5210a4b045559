import de from './de.json' with { type: 'json' }
import es from './es.json' with { type: 'json' }
import fr from './fr.json' with { type: 'json' }
import it from './it.json' with { type: 'json' }
import ja from './ja.json' with { type: 'json' }
import ko from './ko.json' with { type: 'json' }
import pl from './pl.json' with { type: 'json' }
import pt from './pt.json' with { type: 'json' }

/** The starter content in one language, model-translated from the English. */
export interface Catalogue {
  /** By `group.key`, with the plural forms that this language has. */
  interface: Record<string, string>
  /** By the names in `puzzlePhrases`. */
  puzzles: Record<string, string>
  /** By the English, with its marks. A long text is here paragraph by paragraph. */
  content: Record<string, string>
}

export const catalogues = new Map<string, Catalogue>(Object.entries({ es, pt, fr, de, it, ko, ja, pl }))
