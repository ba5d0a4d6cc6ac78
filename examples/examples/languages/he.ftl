place = מעבר הגחלים
hint = לחצו { $key } כדי לענות
language = שפה
name = שם
smith = מארן הנפחית
greeting = { $name }! חצית את המעבר. הביאי לי את { SPAN("item") }רסיסי הכוכב{ END() } לפני רדת הלילה, ותקבלי 250 { $coin }. רק אל תעירי את { SPAN("danger") }הדרקון{ END() }.
thanks = עדיין חם! תודה, { $name }. הלהב מקבל צורה.
rumour = אומרים כי { SPAN("danger") }הדרקון{ END() } ישן מתחת למכרה הישן (שלב 12), על מיטה של { $coin }.
give = הנה רסיס.
ask = ספרי לי על הדרקון.
quest = הלהב השבור
    .goal = { $missing ->
        [0] כל { SPAN("item") }רסיסי הכוכב{ END() } אצלך.
        [one] מצאי עוד { SPAN("item") }רסיס כוכב{ END() } אחד.
       *[other] מצאי עוד { $missing } { SPAN("item") }רסיסי כוכב{ END() }.
    }
    .reward = פרס: { $gold } { $coin }
reticle-key-enter = Enter
