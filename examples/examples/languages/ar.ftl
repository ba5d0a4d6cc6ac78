place = ممر الجمر
hint = اضغط { $key } للإجابة
language = اللغة
name = الاسم
smith = مارين الحدادة
greeting = { $name }! لقد عبرت الممر. أحضر لي { SPAN("item") }شظايا النجوم{ END() } قبل حلول الليل، وستكون 250 { $coin } لك. ولكن إياك أن توقظ { SPAN("danger") }التنين{ END() } النائم في أعماق الجبل.
thanks = ما زالت دافئة! شكرا يا { $name }. بدأ النصل يتشكل.
rumour = يقال إن { SPAN("danger") }التنين{ END() } ينام تحت المنجم القديم (المستوى 12)، على فراش من { $coin }.
give = إليك شظية.
ask = حدثيني عن التنين.
quest = النصل المكسور
    .goal = { $missing ->
        [zero] لديك كل { SPAN("item") }شظايا النجوم{ END() }.
        [one] اعثر على { SPAN("item") }شظية{ END() } أخرى.
        [two] اعثر على { SPAN("item") }شظيتين{ END() } أخريين.
        [few] اعثر على { $missing } { SPAN("item") }شظايا{ END() } أخرى.
       *[other] اعثر على { $missing } { SPAN("item") }شظية{ END() } أخرى.
    }
    .reward = المكافأة: { $gold } { $coin }
reticle-key-enter = إدخال
