### What index.html says before the application has started, or when it cannot go on.

site-description = Play the 4,500-year-old race game against the computer or a friend. No account, no tracking.
site-picture = The inlaid board from Ur, with a game in progress
boot-loading = Loading…
boot-too-old =
    This browser is too old for the game. Chrome 123, Firefox 121 and Safari 17.5, or anything later, can play it.
boot-no-simd = The game needs WebAssembly with SIMD, which this browser lacks or has switched off.
boot-not-fetched = The game could not be downloaded. Check the connection, and reload.
boot-not-started =
    The game was downloaded, but this browser could not start it. Its files may be damaged, or the device short of
    memory. Reload to try again.
boot-no-script = The game needs JavaScript, which is switched off.
update-ready = A new version is ready.
update-now = Update
update-later = Later
crash-title = Something went wrong
crash-text = The game has hit a fault of its own. Your moves were saved as you made them, so reload to go on.
crash-details = Technical details
crash-reload = Reload
