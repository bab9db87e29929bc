# What Respite says and shows in Traditional Chinese, as used in Taiwan. en.yaml explains the shape.

name: 繁體中文
seconds_per_character: 0.24
work_rooms: 書房|書桌|辦公|工作
bedrooms: 臥|睡房
# Any Mandarin voice reads these lines, and some engines have only a mainland one. zh-HK is Cantonese, so it is last.
regions: [zh-TW, cmn-TW, zh-CN, cmn-CN, zh-HK]

lines:
  opening_standing: 站著伸展五分鐘。準備好了嗎？
  opening_seated: 坐著伸展五分鐘。準備好了嗎？
  opening_quick: 快速伸展兩分鐘。準備好了嗎？
  opening_mixed: "伸展{minutes}分鐘。準備好了嗎？"
  opening_mixed_one: 伸展一分鐘。準備好了嗎？
  opening_mixed_seconds: "伸展{seconds}秒。準備好了嗎？"
  opening_mixed_and_seconds: "伸展{minutes}分{seconds}秒。準備好了嗎？"
  opening_custom: 來做你的伸展。準備好了嗎？
  stretch_finished: 可以回去忙了。
  stretch_stopped: 好。
  stretch_title: 伸展休息
  stretch_step: "{title} · {number}/{count} · {seconds} 秒"
  stretch_paused: 伸展休息 · 已暫停
  nothing_left: 扣掉你排除的動作，就沒有可以做的了。
  stretch_spares_media: 為了保留正在播放的內容，喇叭不會出聲。
  reminder_title: 休息時間
  reminder_question: 現在要伸展嗎？
  test_line: 這是語音測試，之後的提醒聽起來就像這樣。
  nudge_title: 小提醒
  announcement_title: 廣播
  sip_title: 輕聲提醒
  reminder_channel_title: Respite 休息提醒
  stretch_channel_title: Respite 伸展
  urgent_channel_title: Respite 緊急廣播
  silent_channel_title: Respite 靜音通知
  button_stretch: 開始伸展
  button_snooze: 延後 10 分鐘
  button_done: 休息過了
  button_skip: 跳過
  button_stop: 停止
  button_pause: 暫停
  button_resume: 繼續
  button_yes: 是
  button_more: 再休息一下
  rest_started: 知道了，好好休息。
  rest_stopped: 好，回到平常的樣子。
  sip: 喝一口水吧。
  check_in: 你現在覺得怎麼樣？
  sip_for: "拿點水給{name}喝吧。"
  check_in_for: "去看看{name}的狀況吧。"
  back_question: 今天回到座位了嗎？
  recap_title: 安靜時段
  recap_lights_one: "{count} 盞燈已調暗到 {percent}%。"
  recap_lights_other: "{count} 盞燈已調暗到 {percent}%。"
  recap_players_one: "{count} 台播放器已調低音量。"
  recap_players_other: "{count} 台播放器已調低音量。"
  recap_cap: "音量最高 {percent}%。"
  recap_speech_rate: 語速已稍微放慢。
  recap_quiet: "安靜時段到 {time} 為止。"
  recap_quiet_open_ended: 安靜時段會持續到你結束為止。
  recap_next_sip: "下次喝水提醒：{time}。"
  recap_missed_sip: "{time}：喝一口水吧。"

cues:
  neck: 輕輕轉轉脖子，再轉轉肩膀，配合四次緩慢的呼吸。
  reach: 雙手往上延伸，身體往左右側彎，每邊停留兩次呼吸。
  hips: 雙手扶著腰，讓骨盆慢慢繞圈，配合五次呼吸。
  legs: 一腳腳跟往前點地，輕輕伸展小腿和大腿後側，每邊停留三次呼吸。
  chest: 肩膀往後帶，讓胸口打開，做三次深呼吸。
  walk: 在房間裡走走，把手腳甩鬆，配合六次輕鬆的呼吸。
  breath: 最後做一次深呼吸，再慢慢回到座位。
  seated_neck: 讓肩膀沉下來，頭往左右輕輕倒，每邊停留三次呼吸。
  seated_reach: 一隻手往上舉，舒服的高度就好，每邊停留三次呼吸。
  seated_twist: 上半身往左右輕輕轉，每邊停留三次呼吸。
  seated_ankles: 可以的話轉轉腳踝，單純放鬆也好，配合五次呼吸。
  seated_chest: 手肘輕輕往後帶，讓胸口展開，做四次深呼吸。
  seated_hands: 把手指張開，手腕慢慢繞圈，配合五次呼吸。
  seated_breath: 雙手自然放下，最後做一次深呼吸。
  far_look: 讓視線停在遠方的某個東西上，配合四次緩慢的呼吸。
  slow_blink: 眼睛輕輕閉上再張開，跟著四次呼吸慢慢做。
  covered_eyes: 閉上眼睛，用手心輕輕罩著，停留四次呼吸。
  side_glance: 頭不動，眼睛慢慢往左看，再往右看，配合四次呼吸。
  near_and_far: 豎起大拇指，輪流看指尖和遠方，配合四次呼吸。
  head_turn: 慢慢轉頭，看向一邊肩膀的後方，每邊停留三次呼吸。
  chin_tuck: 眼睛平視前方，下巴輕輕往後收，停留三次呼吸。
  chin_drop: 低頭讓下巴靠近胸口，停留三次輕鬆的呼吸。
  shrug: 吸氣時聳起肩膀，吐氣時放下，配合四次呼吸。
  elbow_circles: 指尖搭在肩膀上，用手肘慢慢畫圓，配合五次呼吸。
  arm_across: 一隻手臂橫過胸前，輕輕扶著，每邊停留三次呼吸。
  wall_lean: 站著用雙手扶牆，身體靠近再推開，配合五次呼吸。
  round_and_lift: 雙手放在膝蓋上，背慢慢拱起再挺直，配合五次呼吸。
  forward_reach: 十指交扣，雙手往前延伸，停留四次呼吸。
  side_lean: 一手扶穩座椅，上半身往那一側微微傾斜，每邊停留兩次呼吸。
  back_arch: 站著用雙手扶住後腰，身體微微後仰，停留三次呼吸。
  fingers_up: 伸出一隻手，指尖朝上，把手指輕輕往回帶，每邊停留三次呼吸。
  fingers_down: 伸出一隻手，把手背輕輕往下壓，每邊停留三次呼吸。
  soft_fists: 雙手輕輕握拳，再大大張開，配合四次呼吸。
  palms_together: 雙手在胸前合掌，再稍微往下移，停留四次呼吸。
  knee_lift: 可以的話，坐著輪流抬起兩邊膝蓋，配合五次呼吸。
  pelvic_rock: 坐著讓骨盆輕輕前後擺動，配合五次呼吸。
  step_back: 站著讓一腳往後跨，骨盆輕輕往前推，每邊停留三次呼吸。
  side_lift: 扶著桌子站穩，一條腿往旁邊稍微抬起，每邊停留三次呼吸。
  knee_straighten: 可以的話，坐著把一邊膝蓋伸直，每邊停留三次呼吸。
  heel_rock: 可以的話，坐著把腳跟抬起再放下，配合四次呼吸。
  heel_raise: 扶著桌子站穩，踮起腳尖再放下，配合四次呼吸。
  calf_press: 面對牆壁站好，一腳往後，腳跟踩向地板，每邊停留三次呼吸。

reminders:
  minimal:
    - 休息一下。
    - 動一動吧。
    - 喘口氣。
    - 先停在這裡。
    - 拉拉筋。
    - 肩膀放鬆。
    - 抬頭看看。
    - 換個姿勢吧。
    - 放空一下。
    - 手先離開鍵盤。
    - 中場休息。
    - 留個空檔。
    - 伸展時間。
    - text: 起來一下吧。
      seated: 舒展一下吧。
    - text: 去走一走。
      seated: 看看別處。
    - text: 站一下。
      seated: 伸伸手。

  friendly:
    - 忙了一陣子，要不要休息一下？
    - 等這段告一段落，留點時間給自己吧。
    - 不用急，有空檔再動一動就好。
    - 事情先擺著，等一下再接著做。
    - 想喝點什麼嗎？現在剛剛好。
    - 辛苦了，喘口氣再繼續吧。
    - 要不要看看今天的天空？
    - 發呆個幾分鐘，也沒有關係。
    - 做到哪裡先記著，回頭比較好接。
    - 我們在這邊停一下，好不好？
    - 聽一首歌的時間，也可以是休息。
    - 接下來這幾分鐘，想怎麼用都可以。
    - 方便的話，讓雙手閒一下吧。
    - text: 要不要起來晃一晃？
      seated: 要不要鬆一鬆肩膀？
    - text: 這時候去散個步，好像也不錯。
      seated: 這時候換個風景，好像也不錯。
    - text: 想走動的話，就去走走吧。
      seated: 想伸懶腰的話，就伸一個吧。

  action:
    - 肩膀往後慢慢繞，配合三次呼吸。
    - 雙手伸向天花板，再輕輕放下。
    - 挑一個遠方的東西，看著它呼吸幾次。
    - 拿起杯子，去裝點水。
    - 身體慢慢轉向左邊，再轉向右邊。
    - 把東西放下，雙手甩一甩。
    - 耳朵往肩膀靠近，然後換邊。
    - 手臂往兩旁打開，慢慢吐氣。
    - 把桌上的一樣東西收好。
    - 十指交扣，手心往前推。
    - text: 站起來，慢慢呼吸三次。
      seated: 把背拉長，慢慢呼吸三次。
    - text: 走到窗戶旁邊，看看外頭。
      seated: 面向窗戶，看看外頭。
    - text: 在屋子裡慢慢走一圈。
      seated: 用手臂慢慢畫幾個圓。
    - text: 起身，讓身體左右搖一搖。
      seated: 讓上半身左右搖一搖。
    - text: 站好，踮起腳尖，再慢慢放下。
      seated: 把肩膀聳高，再慢慢放下。
    - text: 走去別的房間，待個幾分鐘。
      seated: 把工作擱著，做幾分鐘別的事。

  cute:
    - 巷口的貓，這時候大概在伸懶腰。
    - 鍵盤想瞇一下，可以嗎？
    - 你的馬克杯，想去廚房逛逛。
    - 位子我幫你顧，你去休息。
    - 當一下水豚，什麼都不做。
    - 假裝自己是麻糬，慢慢拉長。
    - 滑鼠跑了好久，想回窩裡躺一下。
    - 珍珠都沉到杯底了，你也晃一晃吧。
    - 連游標都會停下來眨眼睛。
    - 窗外也許有一朵雲，還沒人看過。
    - 進一段廣告，我們稍後回來。
    - 學章魚伸伸手，兩隻就夠了。
    - 烏龍茶葉都泡開了，換你舒展一下。
    - text: 學黑冠麻鷺，慢吞吞地走幾步。
      seated: 學黑冠麻鷺，把脖子慢慢伸長。
    - text: 像狐獴一樣站起來，看看四周。
      seated: 像貓頭鷹一樣轉轉頭，看看四周。
    - text: 藍白拖在等你帶它去散步。
      seated: 手指頭想彈一段空氣鋼琴。

  informative:
    - "你在位子上{minutes}分鐘了。"
    - "這一輪已經{minutes}分鐘。"
    - "目前的計時是{minutes}分鐘。"
    - "跟你說一聲，{minutes}分鐘過去了。"
    - "已經連續{minutes}分鐘，休息後會重新計算。"
    - "從坐下到現在，大約{minutes}分鐘。"
    - "滿{minutes}分鐘了，想伸展的話，我可以帶你做。"
    - "{minutes}分鐘了，這裡可以排個空檔。"
    - "這段時間累計{minutes}分鐘，給你參考。"
    - "時間來到第{minutes}分鐘。"
    - 你在同一個地方待一陣子了。
    - 差不多是休息的時間了。
    - 休息不用很久，幾分鐘也算數。
    - 計時會持續到你休息為止。
    - text: "坐了{minutes}分鐘，可以站一下。"
      seated: "過了{minutes}分鐘，可以換個姿勢。"
    - text: "計時到了{minutes}分鐘，可以去走走。"
      seated: "計時到了{minutes}分鐘，做完伸展就會歸零。"

  firm:
    - 已經很久了，請現在休息。
    - 請先停下來，活動個幾分鐘。
    - 是時候好好休息一下了。
    - 請先存檔，把工作放下幾分鐘。
    - "已經{minutes}分鐘了，請空出時間休息。"
    - 做下一件事以前，請先休息一下。
    - 請在這裡告一段落，伸展一下。
    - text: 請現在站起來，動一動。
      seated: 請現在換個姿勢，動一動。
    - text: 你坐很久了，請起身一下。
      seated: 你待在原位很久了，請活動一下。
    - text: 手邊的事先放著，請去走一走。
      seated: 手邊的事先放著，請鬆一鬆肩膀。

  before_meeting:
    - 等一下要開會，趁這個空檔休息吧。
    - 開會前還有一點時間，可以拉拉筋。
    - 會議快到了，要不要先裝杯水？
    - text: 快要開會了，先站起來一下吧。
      seated: 快要開會了，先轉轉肩膀吧。
    - text: 進會議之前，要不要走一走？
      seated: 進會議之前，要不要慢慢呼吸幾次？

  after_meeting:
    - 開完會了，留幾分鐘給自己吧。
    - 會議結束了，伸展一下再忙下一件。
    - 會議紀錄可以等休息完再寫。
    - text: 會議告一段落，剛好起來動一動。
      seated: 會議告一段落，剛好換個姿勢。
    - text: 剛開完會，安靜地散個步吧。
      seated: 剛開完會，安靜地看看窗外吧。

  raise_desk:
    - 可以把桌子升高，用一陣子。
    - 要不要把桌子升高再繼續？
    - 現在也許正適合把桌子升上去。
    - 桌子放低一陣子了，想升高就升高吧。

nudges:
  eyes:
    - 望向遠方，呼吸幾次。
    - 讓視線離開螢幕一下。
    - 看一下窗外吧。
    - 看著房間最遠的地方，慢慢眨眼。
  water:
    - 要不要喝點水？
    - 趁現在喝口水吧。
    - 水杯在手邊嗎？
    - 喝點東西再繼續吧。
  sit_down:
    - 可以把桌子降下來，坐一下。
    - 桌子升高一陣子了，想坐就坐吧。
    - 等你方便，就坐下來吧。

plain:
  [伸展休息, 開始伸展, 開始快速伸展, 我需要休息一下, 停止伸展, 下一個動作, 開啟休息模式, 結束休息模式, 開啟安靜時段, 結束安靜時段, 切換到專注模式, 我在開會,
   我在正常工作, 暫停提醒, 恢復提醒, 今天不用提醒我, 延後提醒, 我剛剛休息過了, 我坐多久了]

voice:
  # en.yaml explains each key. Templates are respelled and skipped as heard words are.
  numbers: zh_Hant
  spaced: false
  # 請 is passed over as "please", so where it asks for leave it is respelled first.
  spellings:
    {啦: 了, 囉: 了, 嘍: 了, 咯: 了, 正在: 在, 今日: 今天, 您: 你, 妳: 你, 啥: 什麼, 甚麼: 什麼, 唸: 念, 裏: 裡, 着: 著, 爲: 為, 啓: 啟, 周: 週, 臺: 台,
     綫: 線, 痠: 酸, 紀錄: 記錄, 回復: 恢復, 恢複: 恢復, 計畫: 計劃, 自定義: 自訂, 拉伸: 伸展, 申展: 伸展, 舒展: 伸展, 拉筋: 伸展, 拉拉筋: 伸展, 拉一下筋: 伸展,
     拉個筋: 伸展, 拉下筋: 伸展, 會兒: 會, 這邊: 這裡, 這兒: 這裡, 禮拜: 星期, 鐘頭: 小時, 有一點: 有點, 有點點: 有點, 有一點點: 有點, 明早: 明天早上, 明晚: 明天晚上,
     請病假: 休病假, 請個病假: 休病假, 請了病假: 休病假, 請一天病假: 休病假, 請假: 休假, 請一天假: 休假}
  skip:
    [一下, 一下下, 一下子, 稍微, 真的, 好像, 似乎, 可能, 請, 請問, 麻煩, 麻煩你, 拜託, 幫我, 幫忙, 已經, 現在, 目前, 吧, 啊, 呀, 哦, 喔, 噢, 唷, 喲, 耶, 欸, 嗯, 呃, 呢,
     嘛, 哎, 唉, 先, 很, 非常, 實在, 暫時, 完全, 終於, 大概, 趕快, 到底, 總共, 一共, 直接, 的, 個, 把, 將, 都, 就, 也, 地]
  anything:
    longest: 6
    never: [不, 沒, 別, 明天, 昨天, 下週, 後, 喘, 呼吸, 胸, 血, 過量, 太多, 誤, 他, 她, 小孩, 兒子, 女兒, 打開, 關, 播, 音樂, 燈, 提醒, 嗎, 什麼, 怎麼, 哪, 幾, 多久,
            分鐘, 小時, 到, 完, 結束]
  lists:
    # Two figures in a row are a range: 兩三 is "two or three".
    number: {"(兩|一兩)": 2, "(兩三|幾)": 3, 三四: 4, "(三五|四五)": 5, 五六: 6, 七八: 8, 十幾: 15, 一二十: 20, 二三十: 30, 三四十: 40, 四五十: 50,
             一點五: 1.5, "(二|兩)點五": 2.5, 四分之一: 0.25, 四分之三: 0.75}
    and_a_half: {半: 0.5}
    two: {兩: 2}
    range: {"(到|至|或)": 0}
    half: {"(早上|上午|早晨|清晨|凌晨)": am, "(下午|傍晚)": pm, "(晚上|今晚|半夜|午夜)": night}
    shift: {半: 30, 一刻: 15, 三刻: 45}
    at: {"中午[(十二|12)點]": 720, "(午夜|半夜)": 0}
    days: {明天: 1, 後天: 2}
    morning: {"(早上|早晨|天亮|明早)": 1}
    unit: {"秒[鐘]": 1, "分[鐘]": 60, 刻鐘: 900, 小時: 3600, 天: 86400, "(週|星期)": 604800}
    profile: {"(均衡|平衡|標準|預設)": balanced, "(專注|專心)": focus, "(學習|讀書|念書)": study, "(溫和|輕柔|柔和|溫柔)": gentle, 自訂: custom}
    mild: {"(溫和|輕柔|溫柔)": gentle, "(均衡|平衡)": balanced}
    today: {今天: today}
    open_ended: {"<until_better>": open_ended}
    body_area: {"(眼睛|眼部)": eyes, "(脖子|頸[部|椎])": neck, "(肩[膀|部]|手臂)": shoulders, "([下|上|後]背[部]|腰[部])": back,
                "(手[腕|指|部]|腕部)": wrists, "(髖[部|關節]|骨盆|臀部|屁股)": hips, "([小|大]腿[部]|腳[踝])": legs}
    routine: {"(綜合|混合|隨機)": mixed, "(站著|站立[式]|站姿|站式)": standing, "(坐著|坐姿|坐式|[坐]在椅子上|椅子)": seated, "(快速|簡短|短[一點|版]|快一點)": quick}
  rules:
    amount: "(({digits}|{spelled}|{number})[個][{and_a_half:number}]|{and_a_half:number}[個])"
    duration: "[<amount>[{unit}]{range}]<amount>{unit}[[又|零]<amount>[{unit}]]"
    time: "({at}|[{half}|中午]({clock}|({digits:hour}|{spelled:hour}|{two:hour})(點|時)[鐘|整|{shift}|[零]({digits:minute}|{spelled:minute})[分]]))"
    moment: "({morning:days}|{days}[早上|<time>]|[今天]<time>)"
    until: "[一直|持續][直]到<moment>[為止|左右]"
    while: "([一][小]會|一陣[子]|一段時間|片刻|下|<duration>[左右])"
    afterwards: "(等[等|下]|<not_soon>)"
    not_soon: "(等會|待會|[過]一會|過會|晚[一]點|晚些[時候]|稍後|之後|過[一]陣子|(過|等|隔)<duration>[[以|之]後]|<duration>[以|之]後)"
    me: "(我|{person})"
    intend: "(想[要]|要|得|需要|該|應該|準備|打算|開始|去|馬上|來|必須|好好)"
    intends: "<intend>[<intend>][<intend>]"
    start: "(開始|開啟|打開|啟動|進入|啟用|執行|開|(切[換]|轉|換|設[定]|調[整]|改|變更)[到|成|為|回[到]]|[使|改|套]用)"
    switch_on: "(開始|開啟|打開|啟動|進入|啟用|開|(切[換]|換|設[定]|調|改)(到|成|為)|切換)"
    switch_off: "(停止|結束|退出|離開|關閉|關掉|關起來|關|終止|中止|停掉|停用|停下[來]|停|解除)"
    end: "(<switch_off>|取消[掉])"
    body: "(身體|身子|筋骨|全身|腿|腳|脖子|肩膀|肩頸|腰背|腰|背|四肢|手腳|手臂|屁股)"
    areas: "[我]{body_area}[[和|跟|與]{body_area}][[和|跟|與]{body_area}]"
    stretched: "(<areas>|身體|身子|筋骨|四肢|全身)"
    pomodoro: "((番|蕃)茄(鐘|時鐘|計時[器]|工作法)|專注計時[器])"
    this_one: "這[一][動作|伸展|招]"
    stretch: "[({routine}|簡單|輕鬆|<duration>)[做]][{routine}](伸展[伸展][運動|操|休息|活動|練習|時間|模式|動作|引導|流程]|(健康|體|放鬆)操)"
    get_up: "(起來|站起來|起身|離開(座位|位子|椅子))"
    move: "(活動[活動]|動(一動|動)|走(動[走動]|一走|走)|伸展[伸展]|伸[伸]懶腰|動起來)"
    ailment: "[小|輕微](感冒|流感|a流|b流|新冠|腸胃炎|著涼|[發]低燒|發燒|咳嗽|鼻塞|流鼻水|(頭|喉嚨)[有點]痛|喉嚨[有點](癢|不舒服))"
    mildly: "(有點|有些|稍微|稍微有點)"
    sick_day: "[我]((病假|生病|養病|休養|靜養|感冒)(模式|日|狀態)|休息模式)"
    until_better: "([一直][直]到[我][身體|感冒|病](好[起來]|康復|痊癒|恢復)[了][為止]|[直]到我(關閉|關掉|結束|說停)[為止]|[在][我][身體|感冒|病](好[起來]|康復)(之前|以前)|無限期|不限時[間])"
    resting: "[好好](休息|躺著[休息]|躺[下]|養病|休養|靜養)"
    quiet: "(安靜|靜音|勿擾)(時段|時間)"
    symptom: "(<ailment>|生病|不舒服|退燒|(肚子|胃|牙|生理)痛|頭暈|拉肚子)"
    drug: "[這|這種|那|點|些|[一|兩](顆|包|片)]([感冒|退燒|止痛|止咳|消炎|咳嗽|頭痛|喉嚨痛|鼻塞|過敏|中|西|[腸]胃|成]藥|普拿疼|斯斯|伏冒[熱飲]|布洛芬|阿斯匹靈|阿斯匹林|乙醯胺酚|抗生素|克流感|清冠一號|維他命[c]|(感冒|止咳|咳嗽)糖漿|喉糖|枇杷膏|eve)"
    drugs: "<drug>[(和|跟|還是|配|或)<drug>]"
    may: "[還|是不是|是否](該|應該|能|可以|要|需要|得|能不能|可不可以|要不要|該不該|需不需要|最好|適合|建議)"
    take: "(吃|喝|服用|用|買)"
    calendar: "[我][今天][下午|早上|接下來|剩下][所有|全部](行程[表]|行事曆[[上[面]|裡](約|行程|事[情]|活動|會議)]|日曆|日程|安排|會議|會|約|計劃)"
    meeting: "[一|一場][重要|視訊|電話|線上|遠端|工作|部門|專案|zoom|teams](會議|會|例會|晨會|早會|週會|面試|視訊|meeting|concall)"
    studying: "(學習|複習|自習|自修|備考|溫書|預習|用功|k書|(寫|做|趕)[<while>](作業|功課|題目|考古題|習題|論文|考卷)|(看|讀|念|背)[<while>]書|背單字|刷題|上[線上]課|準備[期中|期末|明天|國家](考[試]|學測|會考|多益|國考)|(複習|溫習){anything}|(念|讀|學|算)(英文|日文|數學|物理|化學|歷史|課本|講義))"
    reminders: "[我|{person}][{today}][剩下][所有|全部|這些|那些|這|那][久坐|休息|伸展|活動|起身|站立|起來動]提醒[功能|通知]|(久坐|休息|伸展|起身)(通知|提示)"
    remind_me: "[再][來]((提醒|催)[我]|叫我)[要|去][<get_up>][休息|運動|動|<move>]"
    how_long: "(多久[時間]|多長[時間]|多少(時間|分鐘|小時)|幾(分鐘|小時))"
    a_break: "(休息|<move>|動|走|站|散步|運動)"
  parts:
    filler:
      - "(好[了]|那[麼]|嘿|嗨|哈囉|喂|你好|對了|謝謝[你]|感謝|不好意思|抱歉|ok|所以|因為|然後|又|還[是]|再|快[點]|馬上|一起|接下來|這裡|有點|順便|給我)"
      - "(我們|我|感覺|覺得|我想|讓我[們]|帶[著]我[們]|陪我|跟我一起|是時候|跟你(說|講)|告訴你|想問|不過|可是|但是|其實|總算|而已|來)"
    polite: ["([你](能不能|可不可以|能否|能|可以)|好嗎|好不好|行嗎|可以嗎|怎麼樣|如何)"]
    question: ["嗎"]
    reason:
      - "([太|好|有點](累|睏|僵硬)|[在|太|好|有點]忙|坐[得|了][太|好|有點](久|累)|坐了(半天|一整天|一早上|整天|<duration>)|<body>[好|太|有點](酸[痛]|僵[硬]|緊[繃]|麻|痛)|腰酸背痛|回來|忙完)"
      - "((別|不要|勿)[來](打擾|吵|煩)[我]|[有]急事|有事|不方便|[太|好](吵|煩)|沒空|走不開|手邊有事|(記|記錄)[起來|下來]|[快]要考試|要(出門|睡覺|午睡|吃飯))"
    today: ["(今天[[一]整天|一天|剩下時間|之內|內]|[一]整天)"]
    until: ["(<until>|[在]<moment>(之前|以前|前)|<moment>[[以|之]後]再(開|打開|恢復))"]
    open_ended: ["{open_ended}"]
    duration: ["[在][接下來|未來|這|持續|約|差不多]<duration>[之內|以內|內|左右]"]
    person: ["[我是|這是|給|為|幫|替]{person}"]
  # 好 and 好了 are no fillers here: before 不舒服 the one means "very", and after 感冒 the other means "is over".
  closed:
    skip: [一下, 請, 麻煩, 麻煩你, 幫我, 幫忙, 已經, 現在, 終於, 好像, 吧, 啊, 呀, 哦, 喔, 噢, 唷, 耶, 欸, 嗯, 呃, 唉, 的, 個, 把, 將]
    parts:
      filler: ["(我|了|那|嘿|嗨|你好|早安|謝謝[你]|不好意思|所以|我覺得|我想|跟你說)"]
      polite: ["([你](可以|可不可以|能不能)|好嗎|好不好|可以嗎)"]
      question: ["嗎"]
      today: ["今天"]
      open_ended: ["{open_ended}"]
      # A bare 三天 may say how long they have been ill.
      duration: ["接下來<duration>"]
      until: ["<until>"]
      person: ["[我是|這是|幫|替]{person}"]
  halts:
    body:
      - '脖子|[頸肩腰膝腿胸肘腕]|背(?![景包])|手(?![機錶冊])|腳(?![本踏])|(?<![鏡碼石枕插木])頭(?![條髮]|[痛疼]藥)|心[臟跳]|眼睛|耳朵|[全渾]身|肚子|胃|肌肉|關節|身體|身上'
    device:
      - '計時|倒數|鬧鐘|音樂|歌|播放|媒體|電視|影片|廣播|[除割]草|掃地|吸塵|打掃|窗簾|捲門|風扇|冷氣|提醒'
    thing:
      - '冰箱|烤箱|洗碗機|洗衣機|熱水器|印表機|路由器|電腦|手機|網路|訊號|電梯|灑水器|椅子|合約|沙發|枕頭|衣服|鞋|包裹|外送|會議|比賽|遊戲|作業|數學|電影|連續劇|廣告|新聞'
      - '公車|捷運|火車|汽油|[雨雪錢]|植物|澆|牛奶|雞蛋|回家|[早午晚]餐|檸檬|橘子|柳丁|葡萄|[醋菜湯]'
    pain:
      - '痛(?!快)|疼|痠|[好很太會點]酸|抽筋|[閃扭拉撞卡]到|[拉扭受]傷|暈|[好很會發手腳腿點]麻(?!煩)|麻[掉了]|不舒服|不太舒服|難受|怪怪|不對勁|想吐|噁心|[唉哎][唷喲呦呀]|好喘|太喘|喘不|吸不到|(不能|無法|沒辦法)呼吸|胸.{0,3}悶|救命|跌倒'
      - '(<body>|臉|嘴|四肢|筋骨|身子|屁股).{0,3}麻(?![煩將辣])|沒[有了]?知覺|[很點會]喘|呼吸不|(胸|心[臟口跳]).{0,3}[悶緊快慌]|心[悸慌]|頭昏|昏倒|眼前[發一]片?黑'
      - '<body>.{0,3}(喀|啪)'
    stop:
      - '停(?![車電水])|夠了|不行|受不了|[撐站]不[住下穩]|做不[到了來下動]|沒辦法|沒力|[太好]累|累了|太難|吃不消|放棄|結束|中斷|.算了|算了.'
      - '不要(了|啦|再|做|繼續)|不(想|要|能)?再?(做|拉|動|練|玩|繼續)|別(再|做)|到此為止|到這(裡|裏|邊|兒)|這樣就(好|可以)|先這樣|^先?(等一下|等等|慢著)+[啦啊喔]?$'
    unless:
      - '[不別]要?停|^(請|幫我)?暫停$'  # The last is Assist's own word for media
    not_pain:
      - '^(請|幫我)?(播放(?!.*(音樂|歌))|誰唱).{1,6}$|^把.*?購物[清車單]|^.{1,4}是什麼意思$|^買.{0,2}([痛疼]|暈[車船])藥|(?<![吃喝]了)<thing>.{0,2}?([好太很點]酸|噁心|不太?舒服|不對勁|怪怪)'
    not_stop:
      - '^.*<device>.*'
      - '^[他她]們?為什麼.*|(幾點|在哪)<stop>|停在?哪'
      - '<thing>[^我]{0,5}?<stop>|<stop>[止掉煮再]?<thing>'
    own:
      - '<body>|拉筋|伸展|運動|動作|姿勢|救護車|救命|醫[生院]|我(有點|好|很|覺得|感覺|不太?)<pain>'
  commands:
    start_stretch:
      say: [開始伸展, 帶我拉一下筋, 我需要休息一下, 開始快速伸展, 開始坐姿伸展, 伸展一下背部, 動一動脖子和肩膀, 活動手腕兩分鐘]
      suggest:
        plain: 開始伸展
        standing: 開始站姿伸展
        seated: 開始坐姿伸展
        quick: 開始快速伸展
        mixed: 開始綜合伸展
      unless:
        - '要去?休息[了啦囉]|休息嗎|[了過]嗎'  # Going to bed, or no request
        - '幫我(站起來|起來|起身)|^你'  # Someone who cannot get up, or meant for the assistant
      templates:
        - "[<intends>][<start>|做|播放][我]{saved}(伸展[操|運動]|操|流程)"
        - "[<intends>][<start>|做[做]|進行|安排|(教|引導|帶)我[做]][一|一次|一組|一套|一段|點|些|下]<stretch>[開始|時間到][<while>][<stretched>]"
        - "[<intends>][<start>|做[做]|(教|引導|帶)我[做]][一|一次|一組|一套|一段|點|下][<duration>][{routine}]<areas>(<stretch>|運動|操|活動|放鬆)"
        - "[<intends>][<get_up>](<move>[<while>][<stretched>]|(放鬆|鬆一鬆|鬆|拉一拉|拉拉|動)[<while>]<stretched>|做[點|些][簡單]操)"
        - "([<intends>]<get_up>|<intends>)(動|休息)[<while>]"
        - "(休息(<while>|休息)|(休息|活動)時間[到]|<intend>(<get_up>|喘口氣)|<stretched>(需要|想|該)<move>|[<intends>]休息[<get_up>]<move>)"
        - "(好|可以)[做|來]({routine}|<areas>)"
    stop_stretch:
      say: [停止伸展, 我不要拉筋了]
      templates:
        - "[提早|提前][<intend>](<end>|中斷)[這次|這][做](<stretch>|活動)"
        - "[這次|這]<stretch>[可以](<end>|[做]到(這裡|此)[為止|好|可以]|夠|[做]完[成]|這樣[好|可以]|不[要|用|想][再]做|不(要|用)了|算了)"
        - "((不|別|不要|不用|不想|沒辦法)[再|繼續][帶我][做]<stretch>|(不|不想)(拉|動|練)了|(做完|完成)[了]<stretch>)"
    skip_cue:
      say: [下一個動作, 跳過這個動作]
      unless: &grave
        - '麻(?!煩)|不行[了啦]'  # These end the stretch, though they may be the reason for something else
      templates:
        - "([換[到]|做|進入|跳到]下[一](動作|伸展|招|步)|(跳過|略過)[這[一]][動作|伸展|招|步]|<this_one>(跳過|略過|不要[做]|不做)|換[一|別|其他]動作|不(做|要)<this_one>)"
    pause_stretch:
      say: [暫停伸展]
      templates: ["([<intend>]暫停[這次|這][做](<stretch>|活動)|[這次|這]<stretch>[可以](暫停|等[等]))"]
    resume_stretch:
      say: [繼續伸展]
      templates: ["([<intend>](繼續|恢復|接著)[做][剛剛|剛才]<stretch>|<stretch>繼續)"]
    avoid_exercise:
      say: [不再做這個動作]
      unless: *grave
      templates:
        - "((以後|下次)(別|不要|不用|不)[再](做|排|安排)<this_one>|<this_one>(以後|下次)(別|不要|不用|不)[再][做|排|安排])"
        - "((別|不要|不)再(做|排|安排)這動作|這動作(別|不要|不)再(做|排|安排)|(拿掉|排除)這動作|這動作(拿掉|排除))"
    start_rest:
      say: [我生病了, 我感冒了, 我不太舒服, 開啟病假模式]
      suggest: 開啟休息模式
      unless:
        - '^(感冒|生病|發燒|咳嗽|頭痛|病假)$|^這|^那個'  # A mere topic, or about a thing
        - '(可以|能).*(請個?|休)病假'  # A question about leave
      templates:
        - "(<me>[今天]|今天)[又][可能|應該|似乎][是|在|有|<mildly>][快[要]](生[小]病|<ailment>)[了][[還有|又|和|跟|也][<mildly>]<ailment>]"
        - "([可能|應該](生病|感冒|著涼|發燒)了|<mildly><ailment>|(頭|喉嚨)有點痛|(得|中)[了](感冒|流感|新冠|a流|b流)|<me>(病|確診)了|<me>被傳染感冒)"
        - "[身體|人][今天][感覺|覺得][怪怪][<mildly>](不[太|大|怎麼|是很]舒服|不適)"
        - "((身體|人)[今天][<mildly>](怪怪|不太對勁|微恙)|身體[狀況]不太好|<me>(喉嚨|鼻子|腸胃|肚子|頭)[<mildly>]不[太]舒服)"
        - "[<intend>][<intend>][在({area}|{person}(房間|臥室|臥房))[裡]](<switch_on>[<duration>]<sick_day>|<sick_day>(打開|開啟|啟動|開起來|開))[<duration>]"
        - "(<sick_day>|[<intend>][<intend>][在家](休|放)[<duration>]病假[<duration>]|(想[要]|要|需要)[一天]<duration>病假)"
        - "([一直](保持|開著)<sick_day>|[讓]<sick_day>[一直](保持|開著|持續)){open_ended}"
        - "<me>[今天][<mildly>](感冒|生病|不[太]舒服)[了][所以][我][今天](想[要]|要|需要)[在家](休息|躺)"
    renew_rest:
      say: [我還在生病, 我感冒還沒好]
      templates:
        - "[<me>][今天][身體|人](還[是]|仍然)([在][<mildly>](生病|感冒|咳嗽|流鼻水|鼻塞)|[覺得][<mildly>]不[太]舒服)"
        - "[<me>](([小]感冒|流感|新冠|病|咳嗽|身體)還[是]沒[有][全|完全]好|喉嚨還[是][會|<mildly>]痛)"
        # By itself, 我還沒好 is as often "I'm not ready".
        - "<me>([身體]還[是]沒[有][完全](康復|痊癒)|身體還[是]沒[有][完全](恢復|好轉))"
    stop_rest:
      say: [我好多了, 結束病假模式]
      suggest: 結束休息模式
      unless:
        - '^這|^那個'  # About a thing
        - '沒有?在?(感冒|生病|發燒|不舒服)啦'  # A denial, though 啦 is heard as 了
      templates:
        - "(<me>[今天][感覺|覺得][身體|人]|身體|感覺|覺得)[都|也|全|完全]((好|舒服)(多|很多)了|好起來了|恢復(了|健康|正常|精神))"
        - "([身體][都|完全](康復|痊癒)|<me>(全|完全|全都)好了|<me>(退燒|燒退)了|燒退了|退燒了)"
        - "(身體|病|<ailment>)[都|也|全|全都|完全](好[多|很多]了|沒事了|痊癒)"
        - "(<me>(不會|沒有|不再)不舒服了|<me>(沒有|沒|不)[在](生病|發燒|感冒)了)"
        - "([<intend>]<switch_off>(<sick_day>|病假)|(<sick_day>|病假)[可以]<switch_off>|(不用|不需要|不要)<sick_day>了|[<intend>]銷假)"
    extend_rest:
      say: [延長病假模式, 把病假模式延長3小時, 直到我好起來]
      suggest: 延長休息模式
      templates:
        - "[<intend>][一直|繼續](保持[安靜|這樣|<quiet>]|[<quiet>][一直](開著|開|持續|延長)|安靜|休息){open_ended}"
        - "[<intends>](延長|加長|拉長|繼續)[<duration>](<sick_day>|病假|休息[時間])"
        - "(<sick_day>|病假|休息時間)[<intend>][再]((延長|加長|拉長|延|加|多開|繼續[開[著]])[<while>|一點|久一點]|[開]久一點|(再開|多)<while>|[一直|繼續](開[著]|維持|保持)<until>)"
        - "([<intends>](再|多|再多)(休息|躺|休)[<while>|久一點][病假]|[<intends>]休息久一點|延長<duration>|再延長)"
    move_rest:
      say: [我在臥室休息, 把病假模式移到臥室]
      templates:
        - "[<intend>](在|去|到|回[到]|(搬|換|移)(到|去)|改(在|到|去)){area}[裡[面]][去|來]<resting>"
        - "<sick_day>(移|換|改|轉|搬|切換)(到|去|在){area}[裡]"
    check_on_me:
      say: [晚點問問我怎麼樣]
      templates:
        - "[記得|別忘了|你][要][<afterwards>|偶爾|不時|定時|有空|每[隔](<duration>|小時|一陣子|一段時間)][記得][再][來|過來]((問問|問|看看|看|關心[關心]|確認|留意|注意)[下][<me>]([身體](情況|狀態|狀況)[怎麼樣|如何]|[感覺|覺得|身體](怎麼樣|怎樣|如何|[還]好不好|還好嗎|好[一點|點|些][了](沒[有]|嗎)|有沒有(好[一點|點|些|轉]|比較好|退燒|事)|[是不是]還[會]不舒服))|(看看|看|關心[關心]|問候|照顧|顧著|留意|問問)<me>)"
    stop_sips:
      say: [別再提醒我喝水了]
      templates:
        - "((別|不要|不用|不必|不需要)[再][一直]|停止)(提醒|叫|催)[<me>]喝水"
        - "((<end>|不用|不要|不需要)(喝水|飲水|補水)提醒|(喝水|飲水|補水)提醒[可以](<end>|不用|不要))"
    start_nap:
      say: [我要睡一下, 我去睡覺了]
      unless:
        - '昨|還在'  # A long sleep may be a worry
      templates:
        - "(<me>[要|準備|打算][去]|要[去]|準備)(睡(覺|了|午覺|一覺)|午睡|小睡|午休|補眠|打盹)[一會]"
        - "((<me>[想|要][去]|讓我)(睡|瞇)([一][小]會|下)|<me>[要][去](睡|瞇))"
        - "(<me>[要|準備]|要|準備)(([去]上床|回床上[去]|回去|再去|繼續)睡[覺|[一][小]會]|回床上[去|躺著]|[去]睡回籠覺)"
        - "((<me>(需要|得|想)|需要)[去](睡(午覺|一覺|[一][小]會)|(午睡|小睡|補眠|打盹)[一會])|(<me>(需要|得)|需要)[去]睡)"
        - "<me>[剛[剛]](睡著|在(睡[覺|午覺]|午睡))"
    stop_nap:
      say: [我醒了, 我睡醒了]
      templates: ["(<me>[剛[剛]](醒(了|來)|起床了)|[剛[剛]]睡醒|<me>睡(飽|夠)了|(午睡|小睡)結束)"]
    medical_question:
      say: [我該吃什麼藥, 我可以吃普拿疼嗎]
      unless:
        - '([5-9]|\d\d|[五六七八九十百整])[顆片粒包瓶罐]'  # Perhaps an overdose
      templates:
        - "[<symptom>[了|話|時候]][我][這樣][<may>]<take>[點|些](什麼|哪[一]種|哪[一]|哪些)<drug>[比較|最|才[會]][好[得快]|快好|適合|有效|有用]"
        - "(<symptom>[了|話|時候][我][<may>](<take>[點]什麼[比較|才會][好[得快]|快好|有效]|怎麼(辦|治[療]|處理|緩解))|[<may>]<take>什麼[能|可以](退燒|止咳|止痛|治<symptom>)|[要|該]怎麼[樣][才能](退燒|止咳|治<symptom>))"
        - "[<symptom>[了]][我](<may>[再|同時|一起|空腹]<take><drugs>|<take><drugs>(可以|好|有用|有效)[嗎])"
        - "<drugs>[我][<may>][一次|一天|每次|每天][最多][<may>](<take>(幾(顆|片|粒|次|包|天)|多少)|怎麼<take>|[隔]<how_long>[<may>][再]<take>[一次]|什麼時候<take>|飯前[<take>]還是飯後[<take>])"
        - "<drugs>(<may>[一起|同時|空腹|再|配著|混著]<take>|有(用|效)嗎|有沒有(用|效)|哪[一][種]比較(好|有效)|有[什麼|沒有]副作用|劑量[是]多少)"
        - "([有](什麼|哪種|沒有)<drug>[可以|能|比較](推薦|治<symptom>|退燒|止咳|吃|有效)|[有沒有|有]推薦[什麼]<drug>|[<may>]<take>(幾(顆|片|粒)|多少)<drug>|[<symptom>](要不要|需不需要|該不該)[去]看醫生|[<symptom>](需要|要|該)[去]看醫生嗎)"
    clear_calendar:
      say: [清空我今天的行程]
      templates: ["((清空|取消|清除|清掉|推掉|排開|刪除|刪掉)[掉]<calendar>|<calendar>[全|全部|通通|統統](清空|取消|清除|推掉|排開|清掉|刪掉|刪除|改期)[掉])"]
    read_calendar:
      say: [念出我的行事曆]
      # Questions about the calendar are Assist's, or an agent's.
      templates: ["((念|讀)[出]我行事曆|[我]行事曆(念|讀)(出來|給我聽))"]
    start_quiet_hours:
      say: [開啟安靜時段, 開啟安靜時段兩小時]
      unless:
        - '[了是].*嗎'  # A question about them
      templates: ["([<intends>][<start>][<duration>]<quiet>|<quiet>(打開|開啟|開始|啟動|開[起來]))"]
    stop_quiet_hours:
      say: [結束安靜時段]
      unless:
        - '[了是].*嗎'  # A question about them
      templates: ["([<intend>](<end>|不用|不要|不需要)<quiet>|<quiet>[可以](<end>|不用|不要|到這裡))"]
    extend_quiet:
      say: [延長安靜時段]
      templates:
        - "[<intends>]((延長|加長|拉長|繼續)[<duration>]<quiet>|(繼續|再|多|再多)[保持]安靜[<while>|久一點])"
        - "<quiet>[再](延長|加長|拉長|延|加|多[開]|繼續|[開]久一點)[<while>|一點|久一點]"
    state_focus:
      say: [我正在專心工作, 切換到專注模式]
      templates:
        - "(在|<intends>)[深度|保持|認真]((專心|專注|集中(注意力|精神|精力)|全神貫注|埋頭|靜下心[來])[在|於][<while>][工作|做事[情]|辦公|(寫|做|趕|處理|弄|忙|想|改){anything}]|(深度|認真)(工作|做事)|閉關|趕(工|稿|報告|專案|案子|進度|東西|deadline))[中]"
        - "((專心|專注|趕工|閉關)[工作]中|(專心|專注|深度)工作|(在|<intends>)(忙|做|處理)重要(事[情]|工作))"
        - "([<intends>][<start>|在|處於][深度](專注|專心|心流|深度工作)(模式|狀態|時間)[中]|(專注|專心)模式(打開|開啟|開[起來])|[工作]狀態<start>(專注|專心)|(進入|切換到)(專注|心流))"
    state_meeting:
      say: [我在開會, 我要開45分鐘的會]
      unless:
        - '^(請|幫我|麻煩).{0,3}(打|接|加入|開.{0,3}視訊)'  # A call to place
      templates:
        - "[在|正|<intends>|快[要]][忙著][(和|跟){anything}][線上|視訊|遠端](開[<duration>]<meeting>|(參加|進入|進|加入)[了]<meeting>)[中]"
        - "(在|正|<intends>)[忙著][(和|跟){anything}]((講|接|通)[工作]電話|[視訊|語音]通話|視訊|面試|meeting|concall|[做]簡報|進會議室)[中]"
        - "([在]<meeting>(中|當中|進行中|[馬上|快][要]開始)|(通話|電話|忙線)中|在(<meeting>[上|裡]|電話(上|中)|會議室[開會])|有[一場][重要|視訊|線上](會議|會)[要開]|[<start>](會議|開會)(模式|狀態)|(會議|開會)模式(打開|開啟)|[工作]狀態<start>(會議|開會)[中])"
    state_study:
      say: [我在念書]
      unless:
        - '^(請|麻煩|你?可以|你?能不能)?你?(幫|陪|帶)我(?!.*(模式|狀態))|給我'  # A request for help
      templates:
        - "((在|正|<intends>)[專心|認真|忙著]<studying>[中]|(學習|複習|自習|備考|念書|讀書)(中|時間[到])|(寫作業|寫功課|念書|讀書)(去|了))"
        - "([<intends>][<start>|在](學習|念書|讀書)(模式|狀態)|(學習|念書|讀書)模式(打開|開啟|開[起來])|[工作]狀態<start>(學習|念書|讀書)[中])"
    state_casual:
      say: [我只是隨便看看]
      unless:
        - '^(請|幫我)'  # Something to open
      templates:
        - "(只是[在]|只有在|在|[只是][在](隨便|隨意))[隨便](看看|逛逛|晃晃|滑滑|玩玩|瀏覽[網頁]|上[上]網|(看|逛|滑|玩|打|追|刷)[看|逛|滑|玩](網頁|網站|網路|網拍|蝦皮|影片|新聞|臉書|ig|ptt|dcard|youtube|劇|手機|電腦|遊戲|電動|漫畫|小說|東西|社群)|放鬆|放空|休閒|耍廢|摸魚|閒逛|閒晃|殺時間|打發時間)[看看|逛逛|打發時間|殺時間|放鬆][中]"
        - "([<start>](休閒|輕鬆|放鬆)(模式|狀態)|[工作]狀態<start>休閒|(沒在|不在|不是在|沒有在)(工作|忙|做正事)|(休閒|耍廢|摸魚)(中|時間)|(打發|殺)時間)"
    state_normal:
      say: [我在正常工作, 會議結束了]
      templates:
        - "([在|開始|恢復|回到|繼續|回去](正常|照常|普通|日常|一般|平常)[在](工作|辦公|上班|做事)[中|模式|狀態]|(在|繼續|回去|回來|回到|恢復)(工作|辦公|上班|做事)[模式|狀態]|(<start>|恢復[到|成]|回到)(正常|普通|一般|平常)[工作](模式|狀態)|[工作]狀態(<start>|恢復)(正常|普通|一般))"
        - "(<meeting>(結束|開完)|開完會|開會(結束|完)|散會|電話講完|講完電話|通話結束|(學習|複習|專注)[時間](結束|完)|(念|讀)完書|書(念|讀)完|(功課|作業)寫完|<end>(專注|會議|開會|學習|念書|讀書|休閒)(模式|狀態)|(專注|會議|開會|學習|念書|讀書|休閒)模式[可以]<end>|(沒有|沒|不)在開會了|不用專心了)"
        - "((跟|和|像)(平時|平常|往常)一樣[在](工作|辦公|上班|做事)|[只是][在](做|處理)[一][點|些](日常|普通|一般|平常|例行)(工作|事[情]|公事))"
        - "<me>回[到]((座位|位子)[上]|書桌[前]|電腦前)"
    state_auto:
      say: [把工作狀態設為自動]
      templates: ["(工作狀態(<start>|恢復)自動[判斷|偵測|模式]|自動(判斷|偵測)[我]工作狀態|(重設|清除)[我]工作狀態|<end>[這]<pomodoro>|<pomodoro><end>)"]
    pomodoro:
      say: [開始番茄鐘, 開始50分鐘的番茄鐘]
      templates: ["[<intends>][<start>|做][一|下一][<duration>]<pomodoro>[開始]"]
    set_profile:
      say: [切換到溫和節奏]
      suggest:
        balanced: 切換到均衡節奏
        focus: 切換到專注節奏
        study: 切換到學習節奏
        gentle: 切換到溫和節奏
        custom: 切換到自訂節奏
      templates:
        - "[<intends>][<start>|選[擇]][比較]{profile}[一點|點|型|版]([提醒](節奏|方案|設定檔)|提醒[模式|方式|設定|頻率])"
        - "(<reminders>[節奏|方案|設定[檔]|模式|方式|頻率|風格]|節奏|方案|設定檔)[可以][<start>][用|得][比較]{profile}[一點|一些|點|些|型|版][模式|節奏|方案|設定|那]"
        - "([<intends>][<start>][比較]{mild:profile}[一點](模式|設定)|[模式]<start>{mild:profile}[一點])"
    pause_reminders:
      say: [暫停提醒30分鐘, 暫停提醒]
      suggest: 暫停提醒
      unless:
        - '^(?!.*(久坐|休息|伸展|起身|今天)).*取消'  # Those that they set elsewhere
        - '^(不要|不用|別)叫我$'  # Perhaps an alarm
        - '了嗎'  # A question about them
      templates:
        - "[<intends>](暫停|<end>|靜音)[掉][<while>](<reminders>[<while>]|<remind_me>)"
        - "<reminders>[{today}][<duration>][全部|可以](暫停|<end>|靜音|免了|不用[了]|不要[了|響|叫|開]|不需要)[掉][<while>]"
        - "(不要|不用|別|不必|不需要|不想[要|被|聽到]|不)[再][一直|老是](<remind_me>|[再][發|傳|給我|收到|有|跳][任何]<reminders>)"
        - "讓<reminders>(停|安靜|暫停|休息)[<while>]"
    resume_reminders:
      say: [恢復提醒]
      unless:
        - '了嗎'  # A question about them
      templates:
        - "[<intends>][重新|再次]((恢復|繼續|開啟|打開|啟動|啟用|開始|重啟|開)[回][正常]<reminders>|(恢復|繼續|開始)<remind_me>)"
        - "<reminders>[可以][重新|再](恢復[正常]|繼續|開啟|打開|啟動|啟用|開始|開[起來|著]|照常|照舊|回來)[回來|回去]"
        - "((取消|解除|結束|不用[再])(暫停<reminders>|<reminders>暫停)|<reminders>(不用[再]|取消|解除)暫停|(重新|照常|正常)<remind_me>|可以<remind_me>了)"
    day_off:
      say: [今天不用提醒我, 今天休假]
      templates:
        - "(今天[我][是|要](休息(日|一天)|放假|休假|排休|特休|不[用](上班|工作)|沒[有]上班|放一天假|休一天|下班了|收工)|今天休息|[提醒]明天再(開|恢復)[<reminders>]|今天<reminders>到(此|這裡)[為止])"
    snooze:
      say: [延後提醒, 15分鐘後再提醒我]
      templates:
        - "(<afterwards>|<moment>)再[來]((提醒|催)[我]|叫我)[<get_up>][休息|動|<move>][一次]"
        - "((等[等|會|下]|待會|晚[一]點|稍後)提醒[我]|<afterwards>再(跟我(說|講)|通知我|問我|告訴我)[一次])"
        - "[這次]<reminders>[往後][再](延後|延遲|延|順延|往後(推|挪|移)|挪後|晚[一]點[再][來|響|說]|晚<duration>|貪睡)[<while>|一點]"
        - "(延後|延遲|貪睡)[<while>][再][這次]<reminders>"
    log_break:
      say: [我剛剛休息過了]
      templates:
        - "[剛[剛|才]|才剛][有][去|出去|<get_up>]<a_break>(過[<while>]|完|好了|回來|了(<while>|一圈|走|一次))[<body>][回來]"
        - "(剛[剛|才]|才剛|有)[有][去|出去|<get_up>](<a_break>[了][<while>|一圈|<body>]|<get_up>[過]|散[了|完|過]步|做[了|完|過]<stretch>|(倒|裝|喝|泡|買)[了][杯](水|咖啡|茶)|上[完]廁所|伸[了|過]懶腰|晃[了]一圈)[回來]"
        - "(<get_up>(過|<a_break>了)|休息結束|我(休息|活動|伸展)了|[去](裝水|倒水|上廁所|吃[完]飯|散[完]步)回來)"
        - "((記錄|記|登記|記上|記下|算)[一次|一筆|一][我][剛[剛|才]][有]休息[過][一次]|(剛剛|剛才|這次)[那]休息(記錄|記)[起來|下來]|(重設|重置|重算)久坐(時間|計時)|久坐(時間|計時)(重設|重置|歸零|重算))"
    sitting_time:
      say: [我坐多久了]
      templates:
        - "[看看|看|查查|查|算|你知道|想知道][<me>][今天|這次][在(這裡|電腦前[面]|椅子上|桌前|座位上|位子上)][連續|一直|持續]((坐|久坐)[著|下[來]|[在](這裡|電腦前[面]|椅子上|位子上|座位上)]|工作)[到][了][有]<how_long>[沒[有](動|起來|休息)]"
        - "[看看|查查|查|查詢|看|說|報][<me>][今天][連續](久坐|坐著|坐)時間[[是|有](多少|<how_long>)]"
        - "([距離|離|從][我]上[一]次(休息|<get_up>[動|<move>]|活動|伸展)([到][過|隔|有|是][了]<how_long>[前|以前]|是(什麼時候|幾點))|[有]<how_long>沒[有](休息|<get_up>[動|<move>]|活動|動|伸展)[過]|(是不是|有沒有)坐[得|了][太]久|[是][從](什麼時候|幾點)(開始坐|坐下[來]))"
    later:
      say: [等一下再說, 再給我五分鐘]
      templates:
        - "(<afterwards>再(說|休息|做|動|起來)|<not_soon>|再(等|過|坐|給|讓)[我][坐]<while>|再<duration>|(延後|貪睡)[<while>]|還不(行|要)|[還]沒[有]準備好)"
    stop:
      say: [停]
      unless:
        - '一下'  # Only for a moment
      templates: ["(停|停止|停下[來]|停停[停])"]
    enough:
      say: [夠了]
      templates:
        - "([這樣](夠了|可以了)|(這樣|好了)好了|好了[了]不要了|不做了|不想做了|不行了|到此為止|[做]到這裡[好]|取消|結束)"
        - "[這樣|[做]<this_one>][[它][會](讓|弄得)][我][<body>|膝蓋|手[腕]|腳踝][會|好|太|有點]痛"
    done:
      say: [做完了]
      templates: ["(做[完|好|過]了|完成了|搞定)"]
    hold_on:
      say: [等一下]
      templates: ["(等[等|下|我]|稍等|慢著|暫停[[一]會])"]
    carry_on:
      say: [準備好了, 接著做]
      templates: ["(繼續[做]|恢復|接著(來|做)|準備好了)"]
    repeat_cue:
      say: [再說一次, 你剛剛說什麼]
      templates: ["((再|重新)(說|講|念)一(次|遍)|重複[一次|一遍]|(你|[你](剛剛|剛才))(說|講)什麼|沒[有]聽(清楚|到|見))"]
    lift:
      say: [解除]
      templates: ["(解除|復原)"]
    fine:
      say: [我沒事了]
      templates: ["<me>[覺得|感覺][都](好了|沒事了|沒問題了)"]
    accept:
      say: [好]
      unless:
        - '不(?!好意思)|別|勿|沒(?!問題)|有急?事|[忙累睏吵睡痛酸痠]|麻(?!煩)|(?<!麻)煩|出門|吃飯|考試'  # Beside an excuse, it is no yes
      # 好啦 is heard as 好了, which is also how "Ready?" is answered.
      templates: ["(好[了]|是|要|可以|行|對|念|需要|ok|沒問題|好主意|念給我聽|來|開始|當然[好|可以])"]
    decline:
      say: [不用了]
      templates: ["(不用|不要|不了|不|不必|不需要|不行|不想[動]|[還]沒[有]|沒空)"]
    dismiss_reminder:
      say: [這次先不要]
      templates: ["(這次(不[用|要|做]|算了|免了|跳過)|跳過這次|還是算了|下次[再說])"]
  # A reply with two forms gives the second during quiet hours.
  replies:
    okay: 好。
    already_stretching: [伸展已經在進行了。, 已經開始了。]
    not_stretching: [現在沒有進行中的伸展。, 沒有在伸展。]
    not_resting: [現在沒有開啟休息模式。, 沒有可以調整的。]
    skip_cue: 好。
    pause_stretch: [暫停了。準備好了就說：繼續伸展。, 已暫停。]
    avoid_exercise: [好，以後不會再排這個動作。, 好。]
    not_an_exercise: 這是你自訂的口令，所以只能跳過。
    nothing_left: 扣掉你排除的動作，就沒有可以做的了。
    own_cues_and_shape: 自訂的伸展會維持原本的口令和長度。
    bad_stretch_duration: 伸展的長度可以是1到15分鐘。
    no_end_to_remind_at: 想在結束時收到提醒，請告訴我要多久。
    fine: "那就好。想結束時請說：{sentence}。"
    already_longest: 已經是最長的時間了。
    extend_rest_for: "會再安靜{duration}。"
    rest_open_ended: 會保持安靜，直到你結束為止。
    rest_in: "好，在{area}好好休息。"
    rest_in_open_ended: "好，就在{area}。會保持安靜，直到你結束為止。"
    check_on_me: "我會在{time}左右問問你。"
    stop_sips: [好，這次不會再提醒喝水了。, 好。]
    no_check_in: 安靜時段結束以前，我沒辦法再來問你。
    medical_question: 我無法提供醫療建議，請詢問醫師或藥師。
    clear_calendar: 要我念出行事曆，方便你自己取消嗎？
    no_calendar: Respite 裡還沒有設定你的行事曆。
    calendar_failed: 我讀不到你的行事曆。
    calendar_empty: 今天沒有其他行程了。
    calendar: "今天還有：{events}。"
    calendar_partial: "今天還有：{events}。有些行事曆讀不到。"
    event: "{time}，{title}"
    event_now: "進行中，{title}"
    event_all_day: "整天，{title}"
    stop_quiet_hours: 安靜時段結束了。
    quiet_for: "會安靜{duration}。"
    quiet_until: "會安靜到{time}。"
    # These follow the reply to a work state.
    lasting_for: "會維持{duration}。"
    lasting_until: "會維持到{time}。"
    state_focus: [好，你專心的時候我會少提醒。, 好。]
    state_meeting: [好，提醒會先等一等。, 好。]
    state_study: [好，照學習的步調提醒。, 好。]
    state_casual: [好，提醒會溫和一點。, 好。]
    state_normal: [好，回到平常的提醒。, 好。]
    state_auto: [好，我會依感測器判斷。, 好。]
    set_profile: ["已切換到{profile}節奏。", 好。]
    pause_reminders: [提醒會暫停到你恢復為止。, 已暫停。]
    pause_reminders_for: ["提醒會暫停{duration}。", "暫停{duration}。"]
    pause_reminders_until: ["提醒會暫停到{time}。", "暫停到{time}。"]
    resume_reminders: [提醒恢復了。, 好。]
    day_off: [今天不會再提醒了。, 好。]
    snooze_for: "{duration}後再提醒你。"
    snooze_until: "我會在{time}提醒你。"
    no_reminder_for: "至少{duration}內不會提醒。"
    no_reminder_until: "{time}以前不會提醒。"
    snooze_while_off: 提醒目前是關著的，所以不會提醒你。你可以說：恢復提醒。
    snooze_while_quiet: 安靜時段不會有提醒。
    snooze_off_hours: 工作時間以外不會有提醒。
    log_break: [記下來了，重新開始計時。, 記下來了。]
    sitting_time: ["你已經坐了{duration}。", "{duration}。"]
    assumed_time: ["我看不到你的座位，目前計時{duration}。", "已計時{duration}。"]
    just_sat_down: [你坐下還不到一分鐘。, 不到一分鐘。]
    not_sitting: [現在沒有在計算坐著的時間。, 沒有在計時。]
    who: "請問是哪一位？請加上名字，像這樣：{sentence}。"
    who_by_name: 請問是哪一位？請告訴我名字。
    timed: "{sentence}{duration}"
    ended: "{sentence}到{time}"
    untimed: "{sentence}，直到我結束為止"
    placed: "在{area}{sentence}"
    named: "我是{name}，{sentence}"
    unknown_person: 我找不到叫這個名字的人。
    unknown_routine: 你沒有叫這個名稱的伸展。
    unknown_area: "我找不到「{area}」這個分區。"
    unclear_area: "有多個分區叫做「{area}」，請改用不重複的名稱。"
    two_lengths: 可以指定時間，或持續到你結束為止，但只能選一種。
    not_allowed: "你不能替{name}做這件事。"
    bad_duration: "這個時間長度不行，最長是{duration}。"
    nobody: 我無法判斷是哪一位。
  words:
    profiles: {balanced: 均衡, focus: 專注, study: 學習, gentle: 溫和, custom: 自訂}
    days: ["{count}天"]
    hours: ["{count}小時"]
    minutes: ["{count}分鐘"]
    seconds: ["{count}秒"]
    between_units: ""
    between_events: ；
    # 的 keeps the numeral in a weekday from running into the hour.
    days_ahead: ["{time}", "明天{time}", "{weekday}的{time}"]
    weekdays: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]
    time: "{hour}點{minute}分"
    time_on_the_hour: "{hour}點"
