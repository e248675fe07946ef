### What the camel race refuses. $text is what the player typed, and $camel is a camel’s name, such as "Blue".

## A position or a link that cannot be used. The examples and the lists of choices are typed as they stand, in English.

camel-error-stack = “{ $text }” is not a stack. Write a space’s number and then its camels from the bottom up, like 3:blue,green.
camel-error-space = “{ $text }” is not a space from 1 to { $last }.
camel-error-unknown-camel = No camel is called “{ $text }”. Choose { $choices }.
camel-error-camel-twice = { $camel } is listed twice.
camel-error-camel-missing = { $camel } is missing from the track.
camel-error-space-twice = Space { $space } is listed twice.
camel-error-tile = “{ $text }” is not a tile. Write + or - and then a space’s number, like +7.
camel-error-tile-on-first-space = A tile cannot go on space 1.
camel-error-two-tiles = Space { $space } already has a tile.
camel-error-tile-under-camel = Space { $space } cannot hold both a camel and a tile.
camel-error-tiles-side-by-side = Tiles may not lie side by side, as on spaces { $space } and { $next }.
camel-error-unknown-bot = No strategy is called “{ $text }”. Choose { $choices }.
camel-error-unknown-rules = No rules are called “{ $text }”. Choose { $choices }.
camel-error-players = A race needs { $min } to { $max } players, not { $count }.
camel-error-other-input = This race cannot be set up.

## An action that is not allowed.

camel-error-race-over = The race is over.
camel-error-not-basic = The basic rules only let you roll or take a slip.
camel-error-no-slip = There are no slips left for { $camel }.
camel-error-no-card = You have already bet your card for { $camel }.
camel-error-tile-unmoved = Your tile is already on that space, the same way up.
camel-error-other-action = You cannot do that now.

## A simulation that stops.

camel-error-simulation = The races stopped because of a fault in the program.
