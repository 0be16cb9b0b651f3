// Post a form's fields without leaving the page. Rejects if quizgen refuses them or isn't running.
export async function post(address, fields) {
  const response = await fetch(address, { method: "POST", body: new URLSearchParams(fields), keepalive: true });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
