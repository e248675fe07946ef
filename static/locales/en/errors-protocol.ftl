### Why a bot’s name is refused. These follow a sentence that says what failed.
### $text is what was typed. $choices, $first, $last and the example are typed too, so they are not translated.

error-bot-name = There is no bot called “{ $text }”. Choose { $choices }, or a search from { $first } to { $last }.
error-bot-preference = There is no preference called “{ $text }”. Choose { $choices }.
error-bot-repeated = The preference “{ $text }” is given twice.
error-bot-weight = The preference “{ $text }” needs a weight from { $least } to { $most }, like “capture=5”.
error-bot-label = The name “{ $text }” cannot be used. A name is one line of at most { $most } characters.
error-bot-other = The bot’s name cannot be read.
