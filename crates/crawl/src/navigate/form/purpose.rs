//! Tells the forms that only ask for something from those that do something. In doubt, a form is not sent.

use std::sync::LazyLock;

use super::{Control, Field, Form};
use crate::navigate::{address, phrases::Phrases};

static SEARCH: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(
        "search*, find*, look up, filter*, query, keyword*, q, kw, browse, part number, part no, selector, show, list, \
         display, *suche*, suchb*, stichwort, anzeigen, recherch*, cherch*, trouver, filtr*, mot clé, afficher, \
         busca*, búsqueda, mostrar, cerca*, ricerca, pesquis*, zoek*, sök*, søg*, søk*, haku, hae, szukaj, wyszuk*, \
         hled*, vyhled*, keres*, ara, поиск, найти, искать, 搜索, 搜尋, 查询, 查詢, 查找, 筛选, 検索, 絞り込, 검색, 찾기",
    )
});
/// What a form or its button does, if it is more than asking.
static DEED: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(
        "login, log in, log on, logout, log out, signin, sign in, signup, sign up, regist*, account, *cart, cartform, \
         basket, checkout, buy, order, purchase, quot*, rfq, sample*, contact*, enquir*, inquir*, feedback, comment*, \
         *subscri*, newsletter*, notify, alert*, request, vote, poll, survey, delete, remove, save, add, join, agree, \
         accept, anmeld*, einloggen, warenkorb, *bestell*, kaufen, kontakt*, anfrage*, anfordern, muster*, abonn*, \
         connexion, panier, command*, devis, inscri*, échantillon*, demande*, acceder, sesión, carrito, cesta, \
         comprar, suscri*, solicit*, accedi, carrello, contatt*, iscri*, carrinho, contato, winkelwagen, inloggen, \
         koszyk*, войти, корзин*, подпис*, 登录, 登入, 注册, 购物车, 購物車, 订阅, 联系, 询价, 申请, ログイン, カート, \
         問い合わせ, 問合せ, 購読, 登録, 로그인, 장바구니, 문의, 구독",
    )
});
/// What a field asks for, if it is about the visitor or an order.
static PERSONAL: LazyLock<Phrases> = LazyLock::new(|| {
    Phrases::new(
        "*mail, mailaddr*, *phone, tel, your name, first name, last name, full name, surname, user, username, login, \
         passw*, company, message, comment*, captcha, qty, quantity, zip, postcode, vorname, nachname, firma, \
         telefon*, nachricht, menge, anzahl, benutzer*, courriel, prénom, société, quantité, correo, apellido*, \
         empresa, cantidad, cognome, quantità, 邮箱, 姓名, 电话, 数量, メール, 氏名, 電話, 이메일",
    )
});

/// Whether nothing in the form, or on the button with this label, speaks of a deed or of the visitor.
pub fn is_harmless(form: &Form, button: Option<&str>) -> bool {
    let button = form.buttons.iter().find(|other| Some(&*other.label) == button);
    let target = button.map_or(&form.target, |button| &button.target);
    let pressed = button.iter().flat_map(|button| button.pairs.iter().map(|(_, value)| value).chain([&button.label]));
    let says_what_to_do = |field: &&Field| ["action", "do", "cmd", "op", "task"].contains(&&*field.name.to_lowercase());
    let orders = form.fields.iter().filter(says_what_to_do).flat_map(|field| &field.values);
    let address = address::words(&target.url);
    let names_deed = pressed.chain(orders).chain([&form.names]).any(|text| DEED.occur_in(text));
    !(names_deed || DEED.occur_in(&address) || form.fields.iter().any(is_personal))
}

fn is_personal(field: &Field) -> bool {
    match field.control {
        Control::Password | Control::Personal => true,
        Control::Text | Control::Setting => {
            PERSONAL.occur_in(&field.name) || PERSONAL.occur_in(&field.label) || field.label.contains('@')
        }
        Control::Hidden => ["qty", "quantity"].contains(&&*field.name.to_lowercase()),
        Control::One | Control::Many => false,
    }
}

/// Whether a harmless form on a page with this `subject` is a search.
pub fn is_search(form: &Form, subject: &str) -> bool {
    let inputs = form.fields.iter().filter(|field| field.control != Control::Hidden);
    let texts =
        inputs.flat_map(|field| [&field.name, &field.label]).chain(form.buttons.iter().map(|button| &button.label));
    let says_so = texts.chain([&form.names, &address::words(&form.target.url)]).any(|text| SEARCH.occur_in(text));
    // In a language that is not known, the build must tell. GET changes nothing, and a list takes no message.
    let boxes = form.fields.iter().filter(|field| field.control == Control::Text).count();
    let built_so = if form.target.post { boxes == 0 && form.has_inputs() } else { boxes <= 1 && form.has_inputs() };
    says_so || (built_so && !DEED.occur_in(subject))
}

pub(super) fn names_search(text: &str) -> bool {
    SEARCH.occur_in(text)
}
