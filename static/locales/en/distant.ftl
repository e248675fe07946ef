## Inviting

invite-friend = Invite a friend
invite-lede = Send a link, and play together now or a move a day. Nobody needs an account.
invite-make = Make the link
distant-name = Your name (optional)
distant-privacy =
    Moves travel encrypted through relays, which see your IP address and when you play, but no names
    or moves.
invite-not-made = The invitation could not be made
invite-no-relay-list = This site’s list of relays could not be fetched. Check your connection.
invitation-garbled = The invitation is cut off or altered. Ask for the whole link again.
invitation-relay-count = An invitation needs from 1 to { $most } relays.
invitation-bad-relay = “{ $text }” is not the address of a relay, which starts with wss://.

invited-title = Send this to your friend
invited-link = Link to the game
invited-qr-code = QR code of the link
invited-waiting = The game starts when they accept. If you close this page, the game waits on the first screen.
invited-cut-off = No relay can be reached. You can still send this, and then pass each turn as a link.
invited-message = Play the Royal Game of Ur with me.
invited-cancel = Delete the invitation
link-copied = The link is copied. Paste it into a message.
link-not-shared = The link could not be shared or copied. Select it, and copy it yourself.

## Accepting

join-title = { $name } invites you to play
join-title-unnamed = You are invited to play
join-accept = Accept
join-watch = Just watch
join-watching = Nobody has accepted yet. The game will appear here when someone does.
join-own-relays = This game travels through these relays. None has been contacted yet:
join-connect = Connect

## Playing

distant-here = Here
distant-away = Away
distant-to-move = To move
distant-sent = Sent
distant-sending = Sending…
distant-not-sent = Not sent
distant-watching = You are watching. A player can move only in the browser where they joined.
distant-too-late = Someone else accepted first, so you are watching.
distant-cut-off = No relay can be reached. This page keeps trying.
distant-send-by-link = Send by link
distant-quiet =
    { $days ->
        [one] { $name } has not played for { $days } day.
       *[other] { $name } has not played for { $days } days.
    }
distant-end = End the game
distant-end-title = End this game?
distant-end-outcome = It ends for both of you, with no winner. The moves so far are kept in Games.
distant-ended = The game was ended.
distant-ended-title = Game ended
distant-ended-by =
    { $person ->
        [you] You ended it, so it has no winner.
       *[other] { $name } ended it, so it has no winner.
    }
distant-waiting-for =
    { $person ->
        [you] The game waits for you.
       *[other] Waiting for { $name }.
    }
distant-wants-rematch = { $name } would like a rematch.
distant-decline = No thanks
distant-left =
    { $person ->
        [you] You have closed this link to more games.
       *[other] { $name } does not want another game.
    }
distant-dice =
    { $count ->
        [one] The one throw came from secrets of both players, and this device checked it.
       *[other] All { $count } throws came from secrets of both players, and this device checked each.
    }
distant-dice-fair = Neither player could choose a throw.
distant-dice-anchor = Promised before play: { $side }
distant-dice-latest = Revealed last: { $side }, link { $count }

say-title = Say something
say-enough = You can say no more until play goes on.
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-nice-move = Nice move!
phrase-ouch = Ouch!
phrase-back-later = I’ll be back later.
phrase-good-game = Good game!

## The connection

connection = Connection
connection-check = Check again
connection-turn-link = Link with your turn
connection-turn-link-help = Send it by any messenger. When your friend opens it, they have your turn.
connection-turn-message = It is your turn in our game of Ur.
connection-watch-link = Link for watching
relay-connecting = Connecting…
relay-working = Working
relay-rate-limited = Busy, so moves may wait
relay-refusing = Refuses this game
relay-unreachable = No answer

notifications-switch = Notify me of my turn while this page is open
notifications-refused = This browser does not allow this site to notify you.
notification-turn = Your turn against { $name }
title-your-turn = ({ $count }) Your turn · { $title }

## Lists

friends-title = With friends
friends-invitation = Invitation
friends-not-accepted = Not accepted yet
friends-your-turn = Your turn
friends-their-turn = Their turn
friends-rematch = Rematch offered
friends-watching = Watching
friends-deleted = The game was deleted from this device.

## What can go wrong

distant-not-saved = A game with a friend could not be saved.
distant-not-saved-advice = Keep this page open, or you may lose your place in it.
distant-not-loaded = A game with a friend could not be opened.
distant-refused = A message from the other player was refused, and the game is unchanged.
distant-link-refused = The turn in this link was refused, and the game is unchanged.
refusal-oversized = It is larger than any game.
refusal-unreadable = It is cut off or damaged, or belongs to another game.
refusal-version = It is in version { $version } of distant play, which this page cannot read. Update the page.
refusal-forged = It holds something that the player did not sign.
refusal-rewritten = It changes a move that was already sent.
refusal-wrong-dice = Its dice are not the ones that the player promised.
refusal-illegal-move = It holds a move that the rules or the dice do not allow.
refusal-out-of-turn = It does something out of turn.
