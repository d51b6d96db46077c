package claims;

import java.util.Map;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.transaction.annotation.Transactional;
import shop.Order;
import shop.Till;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.Put;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;

/** A write to DynamoDB is a claim if its request has a condition, however that is built. */
class ConditionalPuts {
  private static final String IS_NEW = "attribute_not_exists(id)";

  private DynamoDbClient dynamo;

  private static Map<String, AttributeValue> itemOf(Order order) {
    return Map.of("id", AttributeValue.fromS(order.id()));
  }

  private static PutItemRequest onlyIfNew(Order order) {
    return PutItemRequest.builder().conditionExpression(IS_NEW).item(itemOf(order)).build();
  }

  @KafkaListener(topics = "orders")
  void inALambda(Order order) {
    dynamo.putItem(put -> put.tableName("paid").conditionExpression(IS_NEW).item(itemOf(order)));
    Till.withoutKey(order);
  }

  @KafkaListener(topics = "orders")
  void inALambdaWithNoCondition(Order order) {
    dynamo.putItem(put -> put.tableName("paid").item(itemOf(order)));
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void builtByAHelper(Order order) {
    try {
      dynamo.putItem(onlyIfNew(order));
    } catch (ConditionalCheckFailedException e) {
      return;
    }
    Till.withoutKey(order);
  }

  @KafkaListener(topics = "orders")
  void theLoserPaysToo(Order order) {
    try {
      dynamo.putItem(onlyIfNew(order));
    } catch (ConditionalCheckFailedException e) {
      System.err.println("seen before");
    }
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void writtenOnlyAfterThePayment(Order order) {
    PutItemRequest put = onlyIfNew(order);
    Till.withoutKey(order); // expect: MissingIdempotencyKey
    dynamo.putItem(put);
  }

  @KafkaListener(topics = "orders")
  void amongSeveralWrites(Order order) {
    Put put = Put.builder().item(itemOf(order)).conditionExpression(IS_NEW).build();
    dynamo.transactWriteItems(
        all -> all.transactItems(TransactWriteItem.builder().put(put).build()));
    Till.withoutKey(order);
  }

  @KafkaListener(topics = "orders")
  void inNestedLambdas(Order order) {
    dynamo.transactWriteItems(
        all ->
            all.transactItems(
                one -> one.put(put -> put.item(itemOf(order)).conditionExpression(IS_NEW))));
    Till.withoutKey(order);
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void whichNoRollbackUndoes(Order order) {
    dynamo.putItem(onlyIfNew(order));
    Till.withoutKey(order);
  }
}
