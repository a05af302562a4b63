### A mission, as it follows "Your mission is to".

mission-destroy = destroy { $player } ({ $colour })
mission-hold-land = { $armies ->
        [one] hold { $count } territories
       *[other] hold { $count } territories with at least { $armies } armies on each
    }
mission-hold-continents = hold { $continents }
mission-further-continents = { $count ->
        [one] any other continent
       *[other] { $count } more continents
    }
