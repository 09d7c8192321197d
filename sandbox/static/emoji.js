// The common colon codes. Any other stays as typed.

const PAIRS = `
  +1=👍 thumbsup=👍 -1=👎 thumbsdown=👎 alarm_clock=⏰ arrow_right=➡️ arrow_up=⬆️ arrows_counterclockwise=🔄
  ballot_box_with_check=☑️ bar_chart=📊 bell=🔔 bulb=💡 bust_in_silhouette=👤 busts_in_silhouette=👥 calendar=📆
  clipboard=📋 clock3=🕒 credit_card=💳 e-mail=📧 email=✉️ envelope=✉️ exclamation=❗ eyes=👀 fire=🔥 gear=⚙️
  grey_question=❔ hammer_and_wrench=🛠️ heart=❤️ heavy_check_mark=✔️ heavy_multiplication_x=✖️ hourglass=⌛
  heavy_minus_sign=➖ heavy_plus_sign=➕
  hourglass_flowing_sand=⏳ inbox_tray=📥 incoming_envelope=📨 information_source=ℹ️ large_blue_circle=🔵
  large_green_circle=🟢 large_yellow_circle=🟡 leftwards_arrow_with_hook=↩️ link=🔗 lock=🔒 mag=🔍 mailbox=📫
  mega=📣 memo=📝 moneybag=💰 no_entry=⛔ no_entry_sign=🚫 outbox_tray=📤 package=📦 page_facing_up=📄 paperclip=📎
  double_vertical_bar=⏸️ pencil=📝 pencil2=✏️ point_right=👉 pray=🙏 question=❓ raised_hand=✋ red_circle=🔴
  repeat=🔁 robot_face=🤖 rocket=🚀 rotating_light=🚨 slightly_smiling_face=🙂 smile=😄 sparkles=✨
  speech_balloon=💬 stopwatch=⏱️ tada=🎉 thread=🧵 warning=⚠️ wastebasket=🗑️ wave=👋 white_check_mark=✅
  white_circle=⚪ wrench=🔧 writing_hand=✍️ x=❌ zap=⚡
`;
const EMOJI = new Map(
  PAIRS.trim()
    .split(/\s+/)
    .map((pair) => pair.split("=")),
);

export const withEmoji = (text) => text.replace(/:([\w+-]+):/g, (code, name) => EMOJI.get(name) ?? code);
