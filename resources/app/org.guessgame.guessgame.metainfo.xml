<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.guessgame.guessgame</id>
  <name>guessgame</name>
  <summary>Find the number, and tell skill from luck</summary>
  <summary xml:lang="ar">البحث عن العدد، وتمييز المهارة من الحظ</summary>
  <summary xml:lang="de">Finde die Zahl und unterscheide Können von Glück</summary>
  <summary xml:lang="es">Encuentra el número y distingue la habilidad de la suerte</summary>
  <summary xml:lang="fr">Trouve le nombre, et distingue la stratégie du hasard</summary>
  <summary xml:lang="ja">数を当てて、実力と運を見分けよう</summary>
  <summary xml:lang="pl">Znajdź liczbę i odróżnij umiejętność od szczęścia</summary>
  <summary xml:lang="pt_BR">Encontre o número e separe a habilidade da sorte</summary>
  <summary xml:lang="ru">Найди число и отличи умение от удачи</summary>
  <summary xml:lang="zh_CN">找出那个数，分清技巧和运气</summary>
  <summary xml:lang="zh_TW">找出數字，分清實力和運氣</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="org.guessgame">
    <name>The guessgame developers</name>
  </developer>
  <description>
    <p>A fox hides behind a number, and you have a few chances to find it. A hundred square shows what is still possible, and a review says what was skill and what was luck.</p>
    <p xml:lang="ar">ثعلب يختبئ خلف عدد، ولديك فرص قليلة لإيجاده. لوحة المئة تُظهر ما بقي ممكنًا، والمراجعة تبيّن ما كان مهارة وما كان حظًا.</p>
    <p xml:lang="de">Ein Fuchs versteckt sich hinter einer Zahl, und du hast ein paar Chancen, ihn zu finden. Eine Hundertertafel zeigt, was noch möglich ist, und ein Rückblick sagt, was Können war und was Glück.</p>
    <p xml:lang="es">Un zorro se esconde detrás de un número, y tienes unas pocas oportunidades para encontrarlo. Una tabla de cien números muestra cuáles siguen siendo posibles, y un repaso te dice qué fue habilidad y qué fue suerte.</p>
    <p xml:lang="fr">Un renard se cache derrière un nombre, et tu as quelques chances pour le trouver. Une grille de cent nombres montre ce qui est encore possible, et un bilan dit ce qui vient de ta stratégie et ce qui vient du hasard.</p>
    <p xml:lang="ja">数の後ろにかくれたきつねを、かぎられたチャンスで見つけよう。1から100の表で、まだありえる数がわかり、ふり返りで、どこまでが実力でどこからが運かがわかります。</p>
    <p xml:lang="pl">Lis chowa się za liczbą, a ty masz kilka szans, żeby go znaleźć. Tablica stu liczb pokazuje, co jest jeszcze możliwe, a analiza mówi, ile było w tym umiejętności, a ile szczęścia.</p>
    <p xml:lang="pt_BR">Uma raposa se esconde atrás de um número, e você tem algumas chances para encontrá-la. Um quadro de cem números mostra o que ainda é possível, e uma revisão diz o que foi habilidade e o que foi sorte.</p>
    <p xml:lang="ru">Лис прячется за числом, и у тебя есть несколько шансов его найти. Таблица из ста чисел показывает, где он ещё может быть, а разбор — где было умение, а где удача.</p>
    <p xml:lang="zh_CN">狐狸躲在一个数后面，你有几次机会找到它。百数表会显示还有哪些可能，回顾会告诉你哪些靠技巧，哪些靠运气。</p>
    <p xml:lang="zh_TW">狐狸躲在一個數字後面，你有幾次機會可以找到牠。百格數字表會顯示還有哪些可能，回顧會告訴你哪些靠實力、哪些靠運氣。</p>
    <p>There is a new puzzle every day, a book of 30 more, and codes that give a whole class the same round. It works with a screen reader, and never uses the network.</p>
    <p xml:lang="ar">لغز جديد كل يوم، وكتاب فيه 30 لغزًا آخر، ورموز تعطي الصف كله الجولة نفسها. تعمل اللعبة مع قارئ الشاشة، ولا تستخدم الشبكة أبدًا.</p>
    <p xml:lang="de">Es gibt jeden Tag ein neues Rätsel, ein Buch mit 30 weiteren und Codes, mit denen eine ganze Klasse dieselbe Runde spielt. Das Spiel funktioniert mit einem Screenreader und benutzt nie das Netzwerk.</p>
    <p xml:lang="es">Hay un acertijo nuevo cada día, un libro con 30 más y códigos que dan la misma partida a toda una clase. Funciona con lector de pantalla y nunca usa la red.</p>
    <p xml:lang="fr">Il y a une nouvelle énigme chaque jour, un livre de 30 autres, et des codes qui donnent la même partie à toute une classe. Le jeu fonctionne avec un lecteur d’écran et n’utilise jamais le réseau.</p>
    <p xml:lang="ja">毎日新しいパズルが出るほか、30問のパズル集や、クラス全員が同じラウンドで遊べるコードもあります。スクリーンリーダーに対応し、ネットワークは一切使いません。</p>
    <p xml:lang="pl">Codziennie czeka nowa zagadka, w księdze jest 30 kolejnych, a dzięki kodom cała klasa może zagrać tę samą rundę. Gra działa z czytnikiem ekranu i nigdy nie korzysta z sieci.</p>
    <p xml:lang="pt_BR">Há um enigma novo todo dia, um livro com mais 30 e códigos que dão a mesma partida a uma turma inteira. Funciona com leitor de tela e nunca usa a rede.</p>
    <p xml:lang="ru">Каждый день — новая задача, ещё 30 — в задачнике, а по коду весь класс получает один и тот же раунд. Игра работает с программой чтения с экрана и никогда не выходит в сеть.</p>
    <p xml:lang="zh_CN">每天都有一道新谜题，另有 30 道谜题组成的谜题集，还有能让全班玩同一局的挑战码。支持屏幕阅读器，从不联网。</p>
    <p xml:lang="zh_TW">每天都有一道新謎題，另有收錄 30 題的謎題本，還能用挑戰碼讓全班玩同一局。支援螢幕閱讀器，而且完全不使用網路。</p>
  </description>
  <launchable type="desktop-id">guessgame.desktop</launchable>
  <provides>
    <binary>guessgame</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="6.0.0" date="2026-12-31"/>
    <release version="5.0.0" date="2026-12-31"/>
    <release version="4.0.0" date="2026-12-27"/>
    <release version="3.0.0" date="2026-12-26"/>
    <release version="2.0.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
