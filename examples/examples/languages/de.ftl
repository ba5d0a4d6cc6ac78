place = Glutfallpass
hint = Drücke { $key }, um zu antworten
language = Sprache
name = Name
smith = Maren, die Schmiedin
greeting = { $name }! Du hast es über den Pass geschafft. Bring mir die { SPAN("item") }Sternensplitter{ END() } vor Einbruch der Nacht, dann gehören 250 { $coin } dir. Aber weck bloß nicht { SPAN("danger") }den Lindwurm{ END() }.
thanks = Noch warm! Danke, { $name }. Die Klinge nimmt Gestalt an.
rumour = Es heißt, { SPAN("danger") }der Lindwurm{ END() } schlafe unter der alten Mine (Stufe 12), auf einem Bett aus { $coin }.
give = Hier ist ein Splitter.
ask = Erzähl mir vom Lindwurm.
quest = Die zerbrochene Klinge
    .goal = { $missing ->
        [0] Du hast alle { SPAN("item") }Sternensplitter{ END() }.
        [one] Finde noch einen { SPAN("item") }Sternensplitter{ END() }.
       *[other] Finde noch { $missing } { SPAN("item") }Sternensplitter{ END() }.
    }
    .reward = Belohnung: { $gold } { $coin }
reticle-key-enter = Eingabe
