place = Emberfall Pass
hint = Press { $key } to answer
language = Language
name = Name
smith = Maren the smith
greeting = { $name }! You made it across the pass. Bring me the { SPAN("item") }star shards{ END() } before nightfall, and 250 { $coin } are yours. Just do not wake { SPAN("danger") }the wyrm{ END() }.
thanks = Still warm! Thank you, { $name }. The blade is taking shape.
rumour = They say { SPAN("danger") }the wyrm{ END() } sleeps under the old mine (level 12), on a bed of { $coin }.
give = Here is a shard.
ask = Tell me about the wyrm.
quest = The Broken Blade
    .goal = { $missing ->
        [0] You have every { SPAN("item") }star shard{ END() }.
        [one] Find one more { SPAN("item") }star shard{ END() }.
       *[other] Find { $missing } more { SPAN("item") }star shards{ END() }.
    }
    .reward = Reward: { $gold } { $coin }
