wrote_cases = Wrote { $count } { $count ->
        [one] case
       *[other] cases
    } in { $folder }
