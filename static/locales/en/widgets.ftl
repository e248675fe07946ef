board-count =
    { $count ->
        [one] One
       *[other] All { $count }
    }

dialog-close = Close
