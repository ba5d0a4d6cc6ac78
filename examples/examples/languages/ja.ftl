place = 残り火の峠
hint = { $key } で答える
language = 言語
name = 名前
smith = 鍛冶屋のマレン
greeting = { $name }！よく峠を越えてきたね。日が暮れる前に{ SPAN("item") }星のかけら{ END() }を持ってきてくれたら、250 { $coin } をあげよう。ただし、山の奥で眠っている{ SPAN("danger") }「竜」{ END() }だけは起こさないように。
thanks = まだ温かい！ありがとう、{ $name }。刃が形になってきたよ。
rumour = { SPAN("danger") }竜{ END() }は古い鉱山（レベル12）の下で、{ $coin } の山の上に眠っているそうだ。
give = かけらを渡す
ask = 竜について聞く
quest = 折れた刃
    .goal = { $missing ->
        [0] { SPAN("item") }星のかけら{ END() }がすべて揃った。
       *[other] { SPAN("item") }星のかけら{ END() }をあと{ $missing }個見つける。
    }
    .reward = 報酬：{ $gold } { $coin }
reticle-key-enter = Enter
