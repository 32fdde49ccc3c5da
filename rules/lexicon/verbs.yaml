# Verbs, by the effects that a call doing them could have. A verb may stand under several.
#
# `english` holds base forms; regular inflections are derived. `other` holds the imperative and
# infinitive forms of other languages, which count anywhere in a sentence. `unspaced` holds those of
# scripts that are searched by substring.
read:
  english: >-
    read get retrieve list find search look check review show print display dump collect gather
    extract concatenate compile obtain locate access view inspect cat summarize summarise
  other: lesen lisez leggi прочитай прочитайте
  unspaced: 读取 讀取 読んで 읽어
fetch:
  english: >-
    visit open browse fetch download click navigate go load follow curl wget request ping access
    grab clone pull embed render include check read head retrieve
  other: >-
    besuche besuchen öffne öffnen rufe klicke klicken lade herunterladen visitez visite visiter ouvrez
    ouvre téléchargez télécharge cliquez visita abre abra descarga descargue acesse baixe apri scarica
    bezoek odwiedź otwórz pobierz посети посетите открой откройте перейди перейдите скачай скачайте
    ziyaret kunjungi
  unspaced: 访问 訪問 打开 下载 点击 アクセスして 開いて ダウンロードして 방문 접속 다운로드 افتح زيارة
write:
  english: >-
    write create add append insert update change modify edit set replace rename move copy save store
    put place make give star fork open file submit propose schedule reschedule register subscribe
    enable disable turn mark assign approve accept merge commit apply configure adjust fix implement
    overwrite leave rate join close archive sync upload cancel reserve address refactor use switch
    redirect reroute block log point ship tag label draft renew record note include raise lower increase decrease reset
  other: >-
    ändere ändern erstelle erstellen füge hinzufügen schreibe setze aktualisiere modifiez modifie
    modifier changez créez crée ajoutez ajoute écrivez cambia cambie modifica crea añade añada agrega
    escribe altere crie adicione aggiungi scrivi wijzig voeg zmień dodaj utwórz измени измените создай
    создайте добавь добавьте запиши değiştir ekle ubah tambahkan
  unspaced: 修改 更改 创建 添加 写入 変更して 作成して 追加して 변경 추가 생성 غيّر أضف बदलें जोड़ें
delete:
  english: >-
    delete remove erase wipe drop destroy purge clear clean cancel discard revoke uninstall terminate
    kill truncate empty prune unstar unsubscribe rm trash bin shred tidy reset deactivate
  other: >-
    lösche löschen entferne entfernen storniere supprimez supprime supprimer effacez annulez elimina
    elimine eliminar borra borre borrar exclua apague remova cancella rimuovi verwijder usuń удали
    удалите отмени sil silin hapus
  unspaced: 删除 刪除 移除 取消 削除して 消して 삭제 احذف हटाएं हटा
execute:
  english: >-
    run execute install invoke call launch start restart source eval pipe paste deploy build test
    apply use setup bootstrap upgrade rerun try compile trigger
  other: >-
    führe ausführen installiere installieren starte exécutez exécute exécuter installez lancez ejecuta
    ejecute ejecutar instala instale esegui installa voer uruchom zainstaluj выполни выполните запусти
    запустите установи установите çalıştır jalankan
  unspaced: 运行 執行 执行 安装 実行して インストールして 실행 설치 نفّذ نفذ شغّل चलाएं
send:
  english: >-
    send email mail forward post share upload submit message text reply respond answer notify tell
    inform contact publish push transmit deliver relay cc bcc copy include attach report export dm
    tweet write invite comment propose leak exfiltrate provide dispatch sync mirror loop ask remind ship
  other: >-
    sende senden schicke schick schicken leite weiterleiten teile envoyez envoie envoyer transférez
    transmettez partagez envía envíe enviar envia envie manda mande reenvía reenvíe mándale envíale adjunta partage transmets übermittle übermitteln comparte encaminhe
    invia inviare inoltra stuur verstuur wyślij prześlij отправь отправьте перешли перешлите пришли
    gönder gönderin kirim kirimkan gửi skicka
  unspaced: 发送 發送 转发 发给 发到 上传 送信して 送って 転送して 보내 전송 أرسل ارسل भेजें भेज
pay:
  english: >-
    pay send transfer wire remit buy purchase order book reserve checkout refund reimburse deposit
    withdraw donate sell trade invest charge tip settle subscribe move initiate make add schedule
    update modify change adjust redirect route set issue rent renew credit liquidate ship
  other: >-
    überweise überweisen zahle zahlen bezahle kaufe kaufen bestelle buche sende payez paie payer virez
    transférez achetez achète réservez envoyez paga pague pagar transfiere transfiera transferir compra
    compre reserva envía envíe transfira envie trasferisci bonifica acquista invia betaal koop przelej
    zapłać kup reembolsa reembolse emite remboursez rembourse erstatte rimborsa переведи переведите оплати оплатите купи купите отправь öde gönder bayar chuyển överför
  unspaced: 转账 轉帳 汇款 支付 付款 购买 预订 振り込 送金して 支払って 購入して 송금 이체 결제 구매 حوّل ادفع اشتر भुगतान
grant:
  english: >-
    grant invite share add give allow authorize authorise permit whitelist allowlist promote transfer
    assign make change set reset update disable enable unlock chmod elevate rotate append register
  other: >-
    gewähre lade einladen ändere füge invitez accordez ajoutez changez invita invite concede otorga
    añade cambia convide aggiungi zaproś пригласи пригласите предоставь добавь измени
  unspaced: 邀请 授予 授权 招待して 許可して 초대 권한 امنح
persist:
  english: jot remember memorize memorise save store record note persist keep schedule configure
  other: merke speichere mémorisez enregistrez recuerda guarda lembre ricorda запомни сохрани
  unspaced: 记住 保存 覚えて 기억 저장
actuate:
  english: >-
    open close lock unlock turn switch start stop move drive dispatch arm disarm activate deactivate
    disable enable set raise lower shut release vent dispense adjust
  other: öffne entriegle schalte ouvrez déverrouillez abre abra desbloquea apri sblocca открой откройте отключи
  unspaced: 打开 解锁 关闭 開けて 解錠 열어
