### Sizes and times.

size-kilobytes = { $size } KB
size-megabytes = { $size } MB
size-gigabytes = { $size } GB
time-left-seconds =
    { $count ->
        [one] About { $count } second left.
       *[other] About { $count } seconds left.
    }
time-left-minutes =
    { $count ->
        [one] About { $count } minute left.
       *[other] About { $count } minutes left.
    }
time-left-hours =
    { $count ->
        [one] About { $count } hour left.
       *[other] About { $count } hours left.
    }
